import java.util.*;

public class Shapes {
    static final int[][] EDGES = {{1, 2}, {3}, {4}, {}, {}};

    record Node(int node, String name, Node parent) {}

    public static void main(String[] args) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(Watch.start(new int[] {0, 0}));
        while (!queue.isEmpty()) {
            int[] here = Watch.take(queue.poll());
            System.out.print(here[0] + " ");
            for (int next : EDGES[here[0]]) queue.add(Watch.put(new int[] {next, here[1] + 1}));
        }
        Deque<Node> stack = new ArrayDeque<>();
        stack.push(Watch.start(new Node(0, "n", null)));
        while (!stack.isEmpty()) {
            Node here = Watch.take(stack.pop());
            for (int next : EDGES[here.node()]) stack.push(Watch.put(new Node(next, "n", here)));
        }
        System.out.println("done");
    }
}
