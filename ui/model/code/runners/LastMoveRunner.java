import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/**
 * Runs the classes in this folder as a judge would. program_runner.h describes the lines that it
 * reads and marks. Its arguments are a mode, the class to look in first, and a method's names:
 * "call" calls that method for each input, "whole" runs it as a program for each, and "once" runs
 * it on the real standard input.
 */
final class LastMoveRunner {
    private static final PrintStream OUT = System.out;
    private static final long STACK = 128L << 20;

    public static void main(String[] arguments) throws Exception {
        Thread.setDefaultUncaughtExceptionHandler((thread, error) -> fail(error));
        String mode = arguments[0];
        List<String> names = Arrays.asList(arguments).subList(2, arguments.length);
        Method method = find(arguments[1], names);
        mark("ready");
        if (mode.equals("once")) {
            runToEnd(method, new String[0]);
            return;
        }
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = requests.readLine()) != null;) {
            System.setOut(new PrintStream(OUT) {
                @Override
                public void close() {
                    flush();
                }
            });
            if (mode.equals("call")) {
                mark("done " + runToEnd(method, Integer.valueOf(request)));
            } else {
                byte[] input = (request.replace(';', '\n') + '\n').getBytes();
                System.setIn(new ByteArrayInputStream(input));
                runToEnd(find(arguments[1], names), new String[0]);
                mark("done");
            }
        }
    }

    private static void mark(String text) {
        OUT.print("\036lastmove " + text + "\n");
        OUT.flush();
    }

    /** Loads the classes afresh, so that their static fields start again. */
    private static Method find(String firstClass, List<String> names) throws Exception {
        File folder = new File(".");
        ClassLoader loader = new URLClassLoader(new URL[] {folder.toURI().toURL()},
                                                ClassLoader.getSystemClassLoader().getParent());
        String[] files = folder.list(
            (parent, name) -> name.endsWith(".class") && !name.startsWith("LastMoveRunner"));
        Arrays.sort(files);
        Arrays.sort(files, Comparator.comparing(name -> !name.equals(firstClass + ".class")));
        for (String file : files) {
            Class<?> type = Class.forName(file.replace(".class", ""), false, loader);
            for (Method method : type.getDeclaredMethods()) {
                if (names.contains(method.getName()) && method.getParameterCount() == 1) {
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        throw new NoSuchMethodException(firstClass + "." + names.get(0));
    }

    /** On a deep stack, and until any threads that it starts have ended too. */
    private static Object runToEnd(Method method, Object argument) throws InterruptedException {
        Object[] result = new Object[1];
        ThreadGroup group = new ThreadGroup("solution");
        new Thread(group, () -> result[0] = invoke(method, argument), "main", STACK).start();
        for (Thread running; (running = runningIn(group)) != null;) {
            running.join();
        }
        return result[0];
    }

    private static Thread runningIn(ThreadGroup group) {
        Thread[] threads = new Thread[group.activeCount() + 8];
        for (int index = group.enumerate(threads); index-- > 0;) {
            if (!threads[index].isDaemon()) {
                return threads[index];
            }
        }
        return null;
    }

    private static Object invoke(Method method, Object argument) {
        try {
            if (Modifier.isStatic(method.getModifiers())) {
                return method.invoke(null, argument);
            }
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            return method.invoke(constructor.newInstance(), argument);
        } catch (ReflectiveOperationException error) {
            fail(error);
            return null;
        }
    }

    /** Prints the first few of the student's own frames, and ends. */
    private static void fail(Throwable error) {
        while (error.getCause() != null && (error instanceof InvocationTargetException ||
                                            error instanceof ExceptionInInitializerError)) {
            error = error.getCause();
        }
        System.err.println(error);
        // The student's classes are in no package.
        Arrays.stream(error.getStackTrace())
            .filter(frame -> !frame.getClassName().matches(".*\\..*|LastMoveRunner.*"))
            .limit(3)
            .forEach(frame -> System.err.println("\tat " + frame));
        OUT.flush();
        Runtime.getRuntime().halt(1);
    }
}
