import type { FieldText } from "../../scene/field.ts";

// The road map of Russell and Norvig's Artificial Intelligence: A Modern Approach. Positions are aima-python's.

const TOWNS: readonly (readonly [name: string, toBucharest: number, x: number, y: number])[] = [
  ["Arad", 366, 91, 492],
  ["Bucharest", 0, 400, 327],
  ["Craiova", 160, 253, 288],
  ["Drobeta", 242, 165, 299],
  ["Eforie", 161, 562, 293],
  ["Fagaras", 176, 305, 449],
  ["Giurgiu", 77, 375, 270],
  ["Hirsova", 151, 534, 350],
  ["Iasi", 226, 473, 506],
  ["Lugoj", 244, 165, 379],
  ["Mehadia", 241, 168, 339],
  ["Neamt", 234, 406, 537],
  ["Oradea", 380, 131, 571],
  ["Pitesti", 100, 320, 368],
  ["Rimnicu", 193, 233, 410],
  ["Sibiu", 253, 207, 457],
  ["Timisoara", 329, 94, 410],
  ["Urziceni", 80, 456, 350],
  ["Vaslui", 199, 509, 444],
  ["Zerind", 374, 108, 531],
];

const ROADS = `undirected
Arad Sibiu 140
Arad Timisoara 118
Arad Zerind 75
Bucharest Fagaras 211
Bucharest Giurgiu 90
Bucharest Pitesti 101
Bucharest Urziceni 85
Craiova Drobeta 120
Craiova Pitesti 138
Craiova Rimnicu 146
Drobeta Mehadia 75
Eforie Hirsova 86
Fagaras Sibiu 99
Hirsova Urziceni 98
Iasi Neamt 87
Iasi Vaslui 92
Lugoj Mehadia 70
Lugoj Timisoara 111
Oradea Sibiu 151
Oradea Zerind 71
Pitesti Rimnicu 97
Rimnicu Sibiu 80
Urziceni Vaslui 142`;

export const ROMANIA: FieldText = {
  graph: ROADS,
  estimates: TOWNS.map(([name, estimate]) => `${name} ${estimate}`).join("\n"),
  positions: TOWNS.map(([name, , x, y]) => `${name} ${x} ${y}`).join("\n"),
  from: "Arad",
  to: "Bucharest",
};
