mod watch;
use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    node: usize,
    cost: u32,
}

fn main() {
    let edges: [&[usize]; 5] = [&[1, 2], &[3], &[4], &[], &[]];
    let mut queue = VecDeque::from([watch::start((0, 0))]);
    while let Some((node, depth)) = queue.pop_front() {
        watch::take((node, depth));
        print!("{} ", node);
        for &next in edges[node] {
            queue.push_back(watch::put((next, depth + 1)));
        }
    }
    let mut heap = BinaryHeap::from([Reverse(watch::start(State { node: 0, cost: 0 }))]);
    while let Some(Reverse(here)) = heap.pop() {
        watch::take(&here);
        for &node in edges[here.node] {
            heap.push(watch::put(Reverse(State { node, cost: here.cost + 1 })));
        }
    }
    println!("done");
}
