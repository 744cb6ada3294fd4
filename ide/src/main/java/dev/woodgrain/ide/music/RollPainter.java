package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.sound.Tuning;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.paint.Dye;
import dev.woodgrain.ide.sound.DarkScreen;
import dev.woodgrain.ide.theme.Fonts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.paint.Color;
import javafx.scene.text.TextAlignment;

/** Draws the piano roll once. Each key shows how far out of tune the track's instrument plays it. */
final class RollPainter {
    static final List<Waveform> CHARTED =
            Stream.of(Waveform.values()).filter(Waveform::hasPitch).toList();

    private static final Color IN_TUNE = Color.rgb(0x6E, 0xE0, 0x8C);
    private static final Color OFF = Color.rgb(0xFF, 0xC2, 0x4B);
    private static final Color OUT_OF_REACH = Color.rgb(0xFF, 0x6B, 0x6B);
    private static final Color SHADE = Color.rgb(0, 0, 0, 0.5);
    private static final Color IVORY = Color.rgb(0xEE, 0xE8, 0xDD);
    private static final double KEY_WIDTH = 40;
    private static final int STEPS_A_BAR = 8;
    private static final double NARROWEST_NAMED_NOTE = 26;
    private static final double CLOSEST_LINES = 7;

    private final GraphicsContext pen;
    private final RollGrid grid;
    private final Focus focus;
    private final SongPattern pattern;
    private final Optional<Sound> tuned;

    RollPainter(GraphicsContext pen, RollGrid grid, Focus focus) {
        this.pen = pen;
        this.grid = grid;
        this.focus = focus;
        pattern = focus.pattern().get();
        tuned = focus.instrument().filter(sound -> sound.role() != Sound.Role.PERCUSSION);
    }

    /** Lines are drawn every so many ticks, if there is room. */
    void paint(int snap, Optional<Area> lasso) {
        pen.setFont(Fonts.regular(10));
        pen.setTextBaseline(VPos.CENTER);
        fill(DarkScreen.SCREEN, 0, 0, grid.width(), grid.height());
        keysInView().forEach(this::paintRow);
        paintLines(snap, RollGrid.RULER, grid.lanesTop());
        paintNotes(track -> !grid.lanes().contains(track));
        keysInView().forEach(this::paintKey);
        fill(DarkScreen.RAISED, 0, grid.lanesTop(), grid.width(), grid.height());
        paintLines(snap, grid.lanesTop(), grid.height());
        paintNotes(grid.lanes()::contains);
        grid.lanes().forEach(this::paintLaneName);
        fill(DarkScreen.SCREEN, grid.xOf(pattern.ticks()) + 1, 0, grid.width(), grid.height());
        paintRuler();
        lasso.ifPresent(area -> fill(DarkScreen.LINE, area.x(), area.y(), area.width(), area.height()));
    }

    private IntStream keysInView() {
        return IntStream.rangeClosed(grid.keyAt(grid.lanesTop()), grid.keyAt(RollGrid.RULER));
    }

    private void paintRow(int key) {
        double top = grid.topOf(key);
        fill(isBlack(key) ? DarkScreen.SCREEN : DarkScreen.RAISED, 0, top, grid.width(), RollGrid.ROW);
        if (tuned.filter(sound -> !Tuning.best(sound, key).isWithinReach()).isPresent()) {
            fill(SHADE, 0, top, grid.width(), RollGrid.ROW);
        }
        fill(
                key % Note.OCTAVE == 0 ? DarkScreen.LINE : DarkScreen.FAINT_LINE,
                0,
                top + RollGrid.ROW - 1,
                grid.width(),
                1);
    }

    private void paintLines(int snap, double top, double bottom) {
        int every = snap * grid.tickWidth() < CLOSEST_LINES ? Note.TICKS_A_STEP : snap;
        for (int tick = 0; tick <= pattern.ticks(); tick += every) {
            double x = Math.rint(grid.xOf(tick));
            int strength =
                    tick % (STEPS_A_BAR * Note.TICKS_A_STEP) == 0 ? 2 : tick % (2 * Note.TICKS_A_STEP) == 0 ? 1 : 0;
            fill(strength > 0 ? DarkScreen.LINE : DarkScreen.FAINT_LINE, x, top, Math.max(1, strength), bottom - top);
        }
    }

    /** The open track goes over the others. */
    private void paintNotes(IntPredicate wanted) {
        int open = focus.trackIndex();
        IntStream.range(0, pattern.tracks().size())
                .filter(wanted.and(track -> track != open))
                .forEach(track ->
                        paintTrack(track, new Phrase(pattern.tracks().get(track).notes(), Set.of()), 0.5));
        if (open >= 0 && wanted.test(open)) {
            paintTrack(open, focus.phrase(), 1);
        }
    }

    private void paintTrack(int track, Phrase phrase, double opacity) {
        Optional<Sound> instrument = focus.instrumentOf(pattern.tracks().get(track));
        Color colour = colourOf(instrument);
        pen.setGlobalAlpha(opacity);
        for (Note note : phrase.notes()) {
            Area area = grid.areaOf(note, track).grown(-0.5);
            pen.setFill(colour);
            pen.fillRoundRect(area.x(), area.y(), area.width(), area.height(), 5, 5);
            boolean isOff = instrument
                    .filter(sound -> !Tuning.of(sound, note).isWithinReach())
                    .isPresent();
            boolean isSelected = phrase.selected().contains(note);
            pen.setStroke(isSelected ? Color.WHITE : isOff ? OUT_OF_REACH : DarkScreen.SCREEN);
            pen.setLineWidth(isSelected || isOff ? 2 : 1);
            pen.strokeRoundRect(area.x(), area.y(), area.width(), area.height(), 5, 5);
            if (area.width() >= NARROWEST_NAMED_NOTE && !grid.lanes().contains(track)) {
                write(
                        Note.nameOf(note.key()) + (isOff ? "!" : ""),
                        Dye.inkOn(colour),
                        area.x() + 3,
                        area.middleY(),
                        TextAlignment.LEFT);
            }
        }
        pen.setGlobalAlpha(1);
    }

    static Color colourOf(Optional<Sound> instrument) {
        return instrument.map(sound -> Dye.ofConsole(sound.inMusic().colour())).orElse(Color.GRAY);
    }

    private void paintKey(int key) {
        double top = grid.topOf(key);
        double middle = top + RollGrid.ROW / 2;
        double left = grid.gutter() - RollGrid.KEYS;
        fill(DarkScreen.SCREEN, 0, top, grid.gutter(), RollGrid.ROW);
        fill(isBlack(key) ? DarkScreen.RAISED : IVORY, grid.gutter() - KEY_WIDTH, top, KEY_WIDTH, RollGrid.ROW - 1);
        write(
                Note.nameOf(key),
                isBlack(key) ? DarkScreen.TEXT : DarkScreen.SCREEN,
                grid.gutter() - KEY_WIDTH + 5,
                middle,
                TextAlignment.LEFT);
        Optional<Tuning.Fit> best = tuned.map(sound -> Tuning.best(sound, key));
        best.ifPresent(fit -> writeCents(fit, grid.gutter() - KEY_WIDTH - 5, middle));
        for (int column = 0; column < CHARTED.size() && left > 0; column++) {
            Tuning.Fit fit = Tuning.nearest(CHARTED.get(column), key);
            double x = column * RollGrid.CHART_COLUMN;
            if (fit.isWithinReach()) {
                fill(
                        best.equals(Optional.of(fit)) ? DarkScreen.LINE : DarkScreen.FAINT_LINE,
                        x + 2,
                        top,
                        RollGrid.CHART_COLUMN - 2,
                        RollGrid.ROW - 1);
                writeCents(fit, x + RollGrid.CHART_COLUMN - 6, middle);
            }
        }
    }

    private void writeCents(Tuning.Fit fit, double right, double middle) {
        Color colour = !fit.isWithinReach() ? OUT_OF_REACH : fit.error() <= Tuning.IN_TUNE ? IN_TUNE : OFF;
        String sign = fit.cents() > 0 ? "+" : fit.cents() < 0 ? "−" : "";
        write(fit.isWithinReach() ? sign + fit.error() : "×", colour, right, middle, TextAlignment.RIGHT);
    }

    private void paintLaneName(int track) {
        double top = grid.topOfLane(track);
        fill(DarkScreen.RAISED, 0, top, grid.gutter(), RollGrid.LANE);
        fill(DarkScreen.LINE, 0, top, grid.width(), 1);
        String name =
                focus.instrumentOf(pattern.tracks().get(track)).map(Sound::name).orElse("");
        write(
                Ruler.shorten(name, 11),
                DarkScreen.TEXT,
                grid.gutter() - 6,
                top + RollGrid.LANE / 2,
                TextAlignment.RIGHT);
    }

    private void paintRuler() {
        double middle = RollGrid.RULER / 2;
        fill(DarkScreen.SCREEN, 0, 0, grid.width(), RollGrid.RULER);
        for (int step = 0; step < pattern.steps(); step += 2) {
            write(
                    Integer.toString(step + 1),
                    DarkScreen.TEXT,
                    grid.xOf(step * Note.TICKS_A_STEP) + 3,
                    middle,
                    TextAlignment.LEFT);
        }
        fill(DarkScreen.SCREEN, 0, 0, grid.gutter(), RollGrid.RULER);
        fill(DarkScreen.LINE, 0, RollGrid.RULER - 1, grid.width(), 1);
        write(Words.of("roll.cents"), DarkScreen.TEXT, grid.gutter() - RollGrid.KEYS + 4, middle, TextAlignment.LEFT);
        for (int column = 0; column < CHARTED.size() && grid.gutter() > RollGrid.KEYS; column++) {
            write(
                    CHARTED.get(column).label().replace(' ', '\n'),
                    DarkScreen.TEXT,
                    (column + 0.5) * RollGrid.CHART_COLUMN,
                    middle,
                    TextAlignment.CENTER);
        }
    }

    private static boolean isBlack(int key) {
        return Note.nameOf(key).contains("#");
    }

    private void fill(Color colour, double x, double y, double width, double height) {
        pen.setFill(colour);
        pen.fillRect(x, y, width, height);
    }

    private void write(String text, Color colour, double x, double y, TextAlignment alignment) {
        pen.setFill(colour);
        pen.setTextAlign(alignment);
        pen.fillText(text, x, y);
    }
}
