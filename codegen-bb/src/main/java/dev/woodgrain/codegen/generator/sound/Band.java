package dev.woodgrain.codegen.generator.sound;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Values.column;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Plays the parts of songs: a place in the score and an age for each channel, which is all the RAM that it takes. */
final class Band {
    private record Player(Channel channel, String name, Cell position, Cell age) {}

    private final SongTables tables;
    private final Mixer mixer;
    private final Cell partIsOver;
    private final List<Player> players = new ArrayList<>();
    private final Paging pages = new Paging("music");
    private final Map<Id, Occurrence> notes = new LinkedHashMap<>();

    Band(SongTables tables, Cell partIsOver, Features features) {
        this.tables = tables;
        this.partIsOver = partIsOver;
        mixer = Mixer.in(features);
        for (int number : tables.channels()) {
            String name = "music " + number;
            players.add(new Player(
                    Channel.in(features, number), name, Cell.number(name + " place"), Cell.number(name + " age")));
        }
    }

    Occurrence noteOf(Sound instrument) {
        return notes.computeIfAbsent(instrument.id(), first -> new Occurrence("note of " + instrument.name()));
    }

    Collection<Occurrence> occurrences() {
        return notes.values();
    }

    List<Step> enter(Value part) {
        Preparation first = new Preparation();
        Value held = first.hold(part);
        for (int index = 0; index < players.size(); index++) {
            int among = index;
            Player player = players.get(index);
            List<Integer> starts = tables.partColumn(each -> each.starts().get(among));
            first.add(assign(player.position(), column(player.name() + " starts", starts, held)));
            first.add(assign(player.age(), 0));
        }
        return first.then();
    }

    List<Step> playFrame(Value part) {
        Cell page = Cell.number("music page");
        return List.of(
                assign(page, column("music pages", tables.partColumn(SongTables.Part::page), part)),
                pages.call(page, tables.pages().size()));
    }

    /** Leaves a channel alone while a sound has it. */
    List<Step> fallSilent() {
        return players.stream()
                .map(Player::channel)
                .map(channel -> when(Truths.not(channel.isTaken()), assign(channel.volume(), 0)))
                .toList();
    }

    List<Routine> routines() {
        return pages.routines(
                tables.pages(),
                "Play one frame of a song",
                page -> players.stream()
                        .flatMap(player -> play(player, page).stream())
                        .toList());
    }

    private List<Step> play(Player player, SongPage page) {
        Channel channel = player.channel();
        Cell stroke = Cell.number("stroke");
        Cell level = Cell.number("level");
        Value atPosition = column("music score", page.score(), player.position());
        Value pitch = column("stroke pitches", page.pitches(), stroke);
        Value volume = mixer.limited(column("music levels", page.levels(), level));
        Step checkForEnd = when(equal(atPosition, SongPage.END_OF_PART), Steps.set(partIsOver, true));
        return Snippet.of("stroke", player.name())
                .with("Position", player.position())
                .with("Age", player.age())
                .with("Stroke", stroke)
                .with("Level", level)
                .with("StrokeAtPosition", atPosition)
                .with("Muted", channel.mutesMusic())
                .with("Control", channel.control())
                .with("Frequency", channel.frequency())
                .with("Waveform", column("stroke waveforms", page.waveforms(), stroke))
                .with("Pitch", pitch)
                .with("Frames", column("stroke frames", page.frames(), stroke))
                .with("Shape", column("stroke shapes", page.shapes(), stroke))
                .with("LastChange", column("stroke last changes", page.lastChanges(), stroke))
                .withPart("SetVolume", () -> List.of(assign(channel.volume(), volume)))
                .withPart(
                        "Begin",
                        () -> Steps.inOrder(
                                List.of(when(Truths.atLeast(pitch, SongPage.STARTS_A_NOTE), channel.admitMusic())),
                                announce(page, stroke)))
                .withPart("CheckForEnd", () -> player.equals(players.get(0)) ? List.of(checkForEnd) : List.of())
                .steps();
    }

    private List<Step> announce(SongPage page, Cell stroke) {
        List<Id> instruments = List.copyOf(notes.keySet());
        Value onset = column("stroke instruments", page.onsetsAmong(instruments), stroke);
        return notes.entrySet().stream()
                .map(note -> when(
                        equal(onset, instruments.indexOf(note.getKey()) + 1),
                        note.getValue().happen()))
                .toList();
    }
}
