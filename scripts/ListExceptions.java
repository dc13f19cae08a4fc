import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.TreeSet;

/**
 * Prints the JDK's public exception classes, each with its superclass.
 *
 * <p>Usage: {@code java scripts/ListExceptions.java > server/java/jdk-exceptions.json}
 */
class ListExceptions {
  public static void main(String[] args) throws Exception {
    var rows = new TreeSet<String>();
    try (var files = Files.walk(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules"))) {
      for (Path file : (Iterable<Path>) files::iterator) {
        String path = file.toString();
        if (!path.matches("/modules/java\\.[^/]+/(javax?|org)/[^$]+\\.class")) continue;
        String name = path.replaceAll("^/modules/[^/]+/|\\.class$", "").replace('/', '.');
        Class<?> type = Class.forName(name, false, ClassLoader.getSystemClassLoader());
        if (Throwable.class.isAssignableFrom(type)
            && Modifier.isPublic(type.getModifiers())
            && type.getModule().isExported(type.getPackageName())) {
          rows.add("  \"%s\": \"%s\"".formatted(name, type.getSuperclass().getName()));
        }
      }
    }
    System.out.println("{\n" + String.join(",\n", rows) + "\n}");
  }
}
