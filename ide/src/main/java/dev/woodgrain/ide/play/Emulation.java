package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The emulator's thread. Its methods return at once from any thread, so no game can hold up the editor. */
public final class Emulation implements AutoCloseable {
    /** Enough for a game to set itself up and draw, so that an edit shows at once, even during a pause. */
    private static final int FRAMES_BEFORE_THE_FIRST_PICTURE = 4;

    /** A busy computer catches up by this much, and no more: a game never races to make up for a stall. */
    private static final long MOST_LATE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** Hears from the emulator's thread. */
    public interface Viewer {
        void show(Optional<Picture> picture);

        void foundNoSoundDevice();
    }

    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final Hands hands;
    private final VoxWatch vox;
    private final Viewer viewer;
    private final Thread thread;

    // Only the emulator's thread touches these.
    private @Nullable Speaker speaker;
    private @Nullable RunningGame game;
    private boolean paused;
    private boolean voxOffered;
    private boolean blended = true;
    private double volume = 1;
    private long nextFrameAt;

    public Emulation(Hands hands, VoxWatch vox, Supplier<Optional<SoundDevice>> sound, Viewer viewer) {
        this.hands = hands;
        this.vox = vox;
        this.viewer = viewer;
        thread = new Thread(() -> run(sound), "emulator");
        thread.setDaemon(true);
        thread.start();
    }

    /** Switches off, and on again with this cartridge, if there is one. A pause stays. */
    public void insert(Optional<Cartridge> cartridge) {
        requests.add(() -> {
            rest();
            game = cartridge.map(this::switchOn).orElse(null);
            show();
        });
    }

    public void setPaused(boolean isPaused) {
        requests.add(() -> {
            paused = isPaused;
            rest();
        });
    }

    /** Runs one frame, in silence. */
    public void step() {
        requests.add(() -> {
            if (game != null) {
                game.runFrame();
                show();
            }
        });
    }

    public void setBlended(boolean isBlended) {
        requests.add(() -> {
            blended = isBlended;
            show();
        });
    }

    /** Whether the games that are inserted from now on find an AtariVox, if they look for one. */
    public void setAtariVoxOffered(boolean isOffered) {
        requests.add(() -> voxOffered = isOffered);
    }

    /** From 0, which is silent, to 1. */
    public void setVolume(double newVolume) {
        requests.add(() -> volume = newVolume);
    }

    @Override
    public void close() {
        vox.flush();
        thread.interrupt();
    }

    private void run(Supplier<Optional<SoundDevice>> sound) {
        sound.get().ifPresentOrElse(device -> speaker = new Speaker(device), viewer::foundNoSoundDevice);
        try {
            while (true) {
                takeTurn();
            }
        } catch (InterruptedException closed) {
            Optional.ofNullable(speaker).ifPresent(Speaker::close);
        }
    }

    private void takeTurn() throws InterruptedException {
        boolean idle = paused || game == null;
        Runnable request =
                idle ? requests.take() : requests.poll(nextFrameAt - System.nanoTime(), TimeUnit.NANOSECONDS);
        try {
            if (request != null) {
                request.run();
            } else if (game != null) {
                playFrame(game);
            }
        } catch (RuntimeException bug) {
            // The thread lives on, for the next game.
            game = null;
            thread.getUncaughtExceptionHandler().uncaughtException(thread, bug);
        }
    }

    private void playFrame(RunningGame playing) {
        Frame frame = playing.runFrame();
        show();
        double stretch = speaker == null ? 1 : speaker.play(frame, volume);
        long nanos = (long) (playing.secondsOf(frame) * stretch * TimeUnit.SECONDS.toNanos(1));
        nextFrameAt = Math.max(nextFrameAt, System.nanoTime() - MOST_LATE_NANOS) + nanos;
    }

    private RunningGame switchOn(Cartridge cartridge) {
        try {
            RunningGame started = new RunningGame(cartridge, hands);
            if (voxOffered) {
                started.offer(vox);
            }
            for (int frame = 0; frame < FRAMES_BEFORE_THE_FIRST_PICTURE; frame++) {
                started.runFrame();
            }
            return started;
        } catch (UnknownCartridgeException e) {
            throw new IllegalArgumentException("A ROM is checked before it is inserted.", e);
        }
    }

    private void rest() {
        vox.flush();
        nextFrameAt = System.nanoTime();
        if (speaker != null) {
            speaker.rest();
        }
    }

    private void show() {
        viewer.show(Optional.ofNullable(game).map(playing -> playing.picture(blended)));
    }
}
