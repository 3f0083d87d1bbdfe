// Prints a log for Tilepath's Watch. Each call gives its entry back:
//   queue.add(Watch.start(first));
//   int[] cell = Watch.take(queue.poll());
//   queue.add(Watch.put(next));
import java.lang.reflect.*;
import java.util.StringJoiner;

class Watch {
    static <T> T start(T entry) { return say("start", entry); }
    static <T> T put(T entry) { return say("put", entry); }
    static <T> T take(T entry) { return say("take", entry); }

    private static <T> T say(String kind, T entry) {
        StackTraceElement at = new Throwable().getStackTrace()[2];
        String place = at.getFileName() + ":" + at.getLineNumber();
        System.out.println(kind + " " + show(entry) + " @" + place);
        return entry;
    }

    private static String show(Object entry) {
        if (entry instanceof String) return "\"" + entry + "\"";
        StringJoiner parts = new StringJoiner(", ", "[", "]");
        if (entry instanceof Iterable<?>) {
            for (Object item : (Iterable<?>) entry) parts.add(show(item));
        } else if (entry != null && entry.getClass().isArray()) {
            for (int i = 0; i < Array.getLength(entry); i++) parts.add(show(Array.get(entry, i)));
        } else if (entry == null || entry instanceof Enum<?> || entry.getClass().getModule().isNamed()) {
            return String.valueOf(entry);
        } else for (Field field : entry.getClass().getDeclaredFields()) {
            // A link to a parent or to neighbours would print the whole graph.
            boolean link = field.getGenericType().getTypeName().contains(entry.getClass().getName());
            if (link || field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            try {
                parts.add(field.getName() + "=" + show(field.get(entry)));
            } catch (IllegalAccessException error) {
                throw new IllegalStateException(error);
            }
        }
        return parts.toString();
    }
}
