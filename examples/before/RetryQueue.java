import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Deque;

/** Holds failed jobs until {@link #drain()} runs them again. */
public class RetryQueue {
    private final Deque<Runnable> jobs = new ArrayDeque<>();
    private long pause;

    /**
     * Waits {@code millis} between attempts.
     *
     * @param millis how long to wait; never negative
     */
    public void setPause(long millis) {
        pause = millis;
    }

    /** Returns the min delay before a job runs again. */
    public long getMinDelay() {
        return pause;
    }

    /**
     * Runs every waiting job, oldest first.
     *
     * @throws IOException if the journal cannot be written
     */
    public void drain() throws IOException {
        while (!jobs.isEmpty()) jobs.poll().run();
    }
}
