package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.ide.debug.Debugger;
import dev.woodgrain.ide.debug.Interests;
import dev.woodgrain.ide.debug.Trouble;
import dev.woodgrain.ide.debug.Watched;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The emulator's thread. Its methods return at once from any thread, so no game can hold up the editor. */
public final class Emulation implements AutoCloseable {
    /** A busy computer catches up by this much, and no more: a game never races to make up for a stall. */
    private static final long MOST_LATE_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

    /** Hears from the emulator's thread. */
    public interface Viewer {
        void show(Optional<Picture> picture);

        void foundNoSoundDevice();

        /** The game has come to a stop by itself, or has gone on because a step takes some time. */
        void setPaused(boolean isPaused);
    }

    private final BlockingQueue<Runnable> requests = new LinkedBlockingQueue<>();
    private final AtomicLong wantedFrame = new AtomicLong();

    /** Counts the requests that make a search through the past pointless. */
    private final AtomicLong turn = new AtomicLong();

    private final Hands hands;
    private final VoxWatch vox;
    private final Viewer viewer;
    private final Thread thread;

    // Only the emulator's thread touches these.
    private @Nullable Speaker speaker;
    private @Nullable RunningGame game;
    private Interests interests = Interests.NONE;
    private boolean paused;
    private boolean unseen;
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
        stopSearching();
        requests.add(() -> switchOn(cartridge, Optional.empty()));
    }

    /** Changes to the build of an edit. Unless it is to start afresh, the game goes on where it was if it can. */
    public void update(Cartridge edited, boolean afresh) {
        stopSearching();
        requests.add(() -> {
            Optional<RunningGame> earlier = Optional.ofNullable(game)
                    .filter(old ->
                            old.cartridge().map().isPresent() && edited.map().isPresent());
            if (earlier.filter(old -> old.cartridge().playsLike(edited)).isPresent()) {
                earlier.get().relabel(edited);
                show();
            } else {
                switchOn(Optional.of(edited), earlier.filter(old -> !afresh));
            }
        });
    }

    public void setPaused(boolean isPaused) {
        stopSearching();
        requests.add(() -> {
            paused = isPaused;
            rest();
        });
        if (isPaused) {
            change(RunningGame::cancelStep);
        }
    }

    /** A game that is out of sight stands still and is silent, whether or not the user has paused it. */
    public void setUnseen(boolean isUnseen) {
        requests.add(() -> {
            unseen = isUnseen;
            rest();
        });
    }

    public void attendTo(Interests wanted) {
        requests.add(() -> interests = wanted);
        change(playing -> playing.attendTo(wanted));
    }

    /** Runs one frame, in silence. */
    public void step() {
        stopSearching();
        change(RunningGame::stepFrame);
    }

    public void step(Debugger.Stride stride) {
        stopSearching();
        change(playing -> pauseByItself(playing.step(stride)));
    }

    public void stepBack() {
        search(RunningGame::stepBack);
    }

    public void findWhoSet(Watched.Key variable) {
        stopSearching();
        search((playing, goesOn) -> playing.findWhoSet(variable, goesOn));
    }

    /** The game then stays where it was before the search. */
    public void stopSearching() {
        turn.incrementAndGet();
    }

    /** Of many such requests in a row, only the last is carried out. */
    public void goToFrame(long frame) {
        stopSearching();
        wantedFrame.set(frame);
        requests.add(() -> {
            if (game != null && wantedFrame.get() == frame) {
                game.goToFrame(frame);
                show();
            }
        });
    }

    public void goTo(Trouble trouble) {
        stopSearching();
        change(playing -> playing.goTo(trouble));
    }

    public void write(Watched.Key variable, int value) {
        change(playing -> playing.write(variable, value));
    }

    /** The taker is called on the emulator's thread. */
    public void writeScript(Consumer<Script> taker) {
        requests.add(() -> Optional.ofNullable(game).map(RunningGame::script).ifPresent(taker));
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
        stopSearching();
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
        boolean idle = paused || unseen || game == null;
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
        Optional<Frame> played = playing.runFrame();
        if (playing.hasStopped()) {
            pauseByItself(true);
        }
        show();
        played.ifPresent(frame -> {
            double stretch = speaker == null ? 1 : speaker.play(frame, volume);
            long nanos = (long) (playing.secondsOf(frame) * stretch * TimeUnit.SECONDS.toNanos(1));
            nextFrameAt = Math.max(nextFrameAt, System.nanoTime() - MOST_LATE_NANOS) + nanos;
        });
    }

    private void switchOn(Optional<Cartridge> cartridge, Optional<RunningGame> earlier) {
        rest();
        Optional<VoxWatch> atariVox = Optional.of(vox).filter(any -> voxOffered);
        game = cartridge
                .map(inserted -> new RunningGame(inserted, hands, atariVox, earlier))
                .orElse(null);
        if (game != null) {
            game.start(interests);
            pauseByItself(paused || game.hasStopped());
        }
        show();
    }

    private void change(Consumer<RunningGame> how) {
        requests.add(() -> {
            if (game != null) {
                how.accept(game);
                show();
            }
        });
    }

    private void search(BiConsumer<RunningGame, BooleanSupplier> how) {
        long own = turn.get();
        change(RunningGame::announceSearch);
        change(playing -> how.accept(playing, () -> turn.get() == own));
    }

    private void pauseByItself(boolean isPaused) {
        if (paused != isPaused) {
            paused = isPaused;
            rest();
            viewer.setPaused(isPaused);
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
