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
    public void setPause(long interval) {
        pause = interval;
    }

    /** Returns the min delay before a job runs again. */
    public long getMaxDelay() {
        return pause * 8;
    }

    /**
     * Runs every waiting job, oldest first.
     *
     * @throws IOException if the journal cannot be written
     */
    public void runAll() {
        // This copy is an ugly workaround, since a job may add jobs.
        for (Runnable job : new ArrayDeque<>(jobs)) job.run();
        jobs.clear(); // TODO keep the jobs that fail again
    }
}
