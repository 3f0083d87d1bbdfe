"""Prints seeded graphs as NetworkX, pandas and NumPy write them by default, each with its edges."""
import io
import json
import random

import networkx as nx

def saved(write, graph):
    file = io.BytesIO()
    write(graph, file)
    return file.getvalue().decode()

table, square = nx.to_pandas_edgelist, nx.to_pandas_adjacency
WRITERS = {
    "edgelist": lambda g: saved(nx.write_edgelist, g),
    "weighted_edgelist": lambda g: saved(nx.write_weighted_edgelist, g),
    "multiline_adjlist": lambda g: saved(nx.write_multiline_adjlist, g),
    "graphml": lambda g: saved(nx.write_graphml, g),
    "node_link": lambda g: json.dumps(nx.node_link_data(g)),
    "adjacency_data": lambda g: json.dumps(nx.adjacency_data(g)),
    "cytoscape": lambda g: json.dumps(nx.cytoscape_data(g)),
    "dict_of_dicts": lambda g: str(nx.to_dict_of_dicts(g)),
    "edge_view": lambda g: repr(g.edges(data=True)),
    "table_csv": lambda g: table(g).to_csv(),
    "table_printed": lambda g: table(g).to_string(),
    "table_json": lambda g: table(g).to_json(),
    "square_csv": lambda g: square(g).to_csv(),
    "square_printed": lambda g: square(g).to_string(),
}

random.seed(1)
cases = []
for turn in range(24):
    names = random.sample([[0, 1, 2, 3, 4, 5], ["S", "A", "node", "edges", "é", "G"]][turn % 2], 5)
    graph = nx.DiGraph() if turn % 4 < 2 else nx.Graph()
    for tail, head in list(zip(names, names[1:])) + [random.sample(names, 2) for _ in range(3)]:
        graph.add_edge(tail, head, weight=random.choice([2, 7, 11, 0.5]))
    arcs = [f"{tail}>{head} {cost}" for tail, head, cost in graph.to_directed().edges(data="weight")]
    texts = {name: write(graph) for name, write in WRITERS.items()}
    cases.append({"directed": graph.is_directed(), "arcs": arcs, "texts": texts})
print(json.dumps(cases))
