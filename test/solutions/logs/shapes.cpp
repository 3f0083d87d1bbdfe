// Knows nothing of Tilepath. Each search walks the same graph from node 0, in a way that people write.
#include <bits/stdc++.h>
using namespace std;

const vector<vector<int>> edges = {{1, 2}, {3}, {4}, {}, {}};

struct Plain { string name; int node; vector<int> path; };
struct Large { int a, b, c, d, e, f, g; };
struct Built {
    int node, cost;
    Built(int n, int c) : node(n), cost(c) {}
    bool operator<(const Built& other) const { return node > other.node; }
};

queue<int> shared;
void reused() {
    shared.push(0);
    while (shared.size()) {
        int node = shared.front();
        shared.pop();
        cout << shared.size() << ' ';
        for (int next : edges[node]) shared.push(next);
    }
}

void popsLast() {
    queue<pair<int, int>> queue;
    for (queue.emplace(0, 0); !queue.empty(); queue.pop()) {
        auto [node, depth] = queue.front();
        if (node == 4) return;
        for (int next : edges[node]) queue.push({next, depth + 1});
    }
}

void levels() {
    deque<array<int, 1>> level{{0}};
    while (!level.empty()) {
        deque<array<int, 1>> below;
        while (!level.empty()) {
            int node = level.front()[0];
            level.pop_front();
            for (int next : edges[node]) below.push_back({next});
        }
        swap(level, below);
    }
}

void heap() {
    priority_queue<Built, vector<Built>, less<Built>> open;
    open.emplace(0, 0);
    while (!open.empty()) {
        Built here = open.top();
        open.pop();
        for (int next : edges[here.node]) open.push(Built(next, here.cost + 1));
    }
}

void depthFirst() {
    std::stack<Plain> open;
    open.push({"n", 0, {}});
    while (!open.empty()) {
        Plain here = open.top();
        open.pop();
        for (int next : edges[here.node]) open.push({"n", next, {here.node}});
    }
}

int main() {
    queue<Large>().push({});
    regex digits("[0-9]+");
    reused();
    reused();
    popsLast();
    levels();
    heap();
    depthFirst();
    cout << "done" << endl;
}
