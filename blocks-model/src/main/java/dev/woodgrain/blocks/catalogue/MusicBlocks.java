package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;

/** Songs, and what happens in them. */
public final class MusicBlocks {
    public static final Reference SONG = Reference.to(Reference.Target.SONG);
    public static final Reference INSTRUMENT = Reference.to(Reference.Target.INSTRUMENT);
    public static final NumberSocket NUMBER = NumberSocket.counting(Song.class, 0);
    public static final NumberField SOUND_NUMBER = NumberField.named("number", 0, 255);
    public static final NumberField CHIP = NumberField.named("chip", 1, Song.MOST_CHIPS);
    public static final Checkbox LOOP = Checkbox.named("loop").ticked();
    public static final Body DO = Body.named("do");

    public static final BlockType PLAY = BlockType.statement("music.play")
            .label("play song {song} {loop} loop", SONG, LOOP)
            .help("Starts a song of the Music tab from its beginning, and goes straight on. Without loop it plays once"
                    + " and stops.")
            .alsoFoundBy("music", "tune", "melody", "start", "background")
            .build();

    public static final BlockType PLAY_NUMBER = BlockType.statement("music.playNumber")
            .label("play song number {number} {loop} loop", NUMBER, LOOP)
            .help("Chooses a song by its place in the Music tab, counted from 0. A number that no song has does"
                    + " nothing. If the number can vary, every song goes in the cartridge.")
            .alsoFoundBy("music", "tune", "id")
            .build();

    public static final BlockType SONG_NUMBER = BlockType.number("music.songNumber")
            .label("number of song {song}", SONG)
            .help("The song’s place in the Music tab, counted from 0.")
            .alsoFoundBy("music", "id")
            .build();

    public static final BlockType STOP = BlockType.statement("music.stop")
            .label("stop music")
            .help("Ends the song at once. Sound effects go on.")
            .alsoFoundBy("song", "mute", "quiet")
            .build();

    public static final BlockType PAUSE = BlockType.statement("music.pause")
            .label("pause music")
            .help("Holds the song where it is, in silence. It still counts as playing.")
            .alsoFoundBy("song", "freeze")
            .build();

    public static final BlockType UNPAUSE = BlockType.statement("music.unpause")
            .label("unpause music")
            .help("Lets a paused song go on from where it was.")
            .alsoFoundBy("song", "resume", "continue")
            .build();

    public static final BlockType IS_PLAYING = BlockType.truth("music.isPlaying")
            .label("song {song} is playing", SONG)
            .help("True from the moment that the song is started until it stops, also while it is paused.")
            .alsoFoundBy("music", "current")
            .build();

    public static final BlockType NUMBER_IS_PLAYING = BlockType.truth("music.numberIsPlaying")
            .label("song number {number} is playing", NUMBER)
            .help("True while the song at that place in the Music tab, counted from 0, plays or is paused.")
            .alsoFoundBy("music", "current", "id")
            .build();

    public static final BlockType CHIP_IS_PLAYING = BlockType.truth("music.chipIsPlaying")
            .label("chip {chip} of the current song is playing", CHIP)
            .help("True while any song is at this chip of its sequence, counted from 1, also while it is paused.")
            .alsoFoundBy("music", "sequence", "pattern", "id")
            .build();

    public static final BlockType CHIP_OF_SONG_IS_PLAYING = BlockType.truth("music.chipOfSongIsPlaying")
            .label("chip {chip} of song {song} is playing", CHIP, SONG)
            .help("True while the song is at this chip of its sequence, counted from 1, also while it is paused.")
            .alsoFoundBy("music", "sequence", "pattern", "id")
            .build();

    public static final BlockType WHEN_ANY_ENDS = BlockType.listener("music.whenAnyEnds")
            .label("when any song has stopped playing {do}", DO)
            .help("Runs its blocks once when a song that does not loop comes to its end by itself. It can stand alone.")
            .alsoFoundBy("music", "finished", "ended", "event")
            .build();

    public static final BlockType WHEN_SONG_ENDS = BlockType.listener("music.whenSongEnds")
            .label("when song {song} has stopped playing {do}", SONG, DO)
            .help("Runs its blocks once when this song comes to its end by itself. It can stand alone.")
            .alsoFoundBy("music", "finished", "ended", "event")
            .build();

    public static final BlockType WHEN_NUMBER_ENDS = BlockType.listener("music.whenNumberEnds")
            .label("when song number {number} has stopped playing {do}", NUMBER, DO)
            .help("Runs its blocks once when the song at that place in the Music tab, counted from 0, comes to its end"
                    + " by itself. It can stand alone.")
            .alsoFoundBy("music", "finished", "ended", "event", "id")
            .build();

    public static final BlockType WHEN_ANY_CHIP_ENDS = BlockType.listener("music.whenAnyChipEnds")
            .label("when any chip has finished playing {do}", DO)
            .help("Runs its blocks once each time that a chip of a song’s sequence has played all its repeats. It can"
                    + " stand alone.")
            .alsoFoundBy("music", "sequence", "pattern", "event")
            .build();

    public static final BlockType WHEN_CHIP_ENDS = BlockType.listener("music.whenChipEnds")
            .label("when chip {chip} of the current song\nhas finished playing {do}", CHIP, DO)
            .help("Runs its blocks once when this chip of any song, counted from 1, has played all its repeats. It can"
                    + " stand alone.")
            .alsoFoundBy("music", "sequence", "pattern", "event", "id")
            .build();

    public static final BlockType WHEN_CHIP_OF_SONG_ENDS = BlockType.listener("music.whenChipOfSongEnds")
            .label("when chip {chip} of song {song}\nhas finished playing {do}", CHIP, SONG, DO)
            .help("Runs its blocks once when this chip of the song, counted from 1, has played all its repeats. It can"
                    + " stand alone.")
            .alsoFoundBy("music", "sequence", "pattern", "event", "id")
            .build();

    public static final BlockType WHEN_NOTE = BlockType.listener("music.whenNote")
            .label("when {instrument} plays a note {do}", INSTRUMENT, DO)
            .help("Runs its blocks whenever a song starts a note with this instrument, on either channel, even under a"
                    + " sound effect. It can stand alone.")
            .alsoFoundBy("music", "instrument", "beat", "rhythm", "drum", "event")
            .build();

    public static final BlockType WHEN_NOTE_OF_NUMBER = BlockType.listener("music.whenNoteOfNumber")
            .label("when instrument number {number} plays a note {do}", SOUND_NUMBER, DO)
            .help("Runs its blocks whenever a song starts a note with the sound at that place in the Sound tab, counted"
                    + " from 0. It can stand alone.")
            .alsoFoundBy("music", "beat", "rhythm", "event", "id")
            .build();

    static final List<BlockType> ALL = List.of(
            PLAY,
            PLAY_NUMBER,
            SONG_NUMBER,
            STOP,
            PAUSE,
            UNPAUSE,
            IS_PLAYING,
            NUMBER_IS_PLAYING,
            CHIP_IS_PLAYING,
            CHIP_OF_SONG_IS_PLAYING,
            WHEN_ANY_ENDS,
            WHEN_SONG_ENDS,
            WHEN_NUMBER_ENDS,
            WHEN_ANY_CHIP_ENDS,
            WHEN_CHIP_ENDS,
            WHEN_CHIP_OF_SONG_ENDS,
            WHEN_NOTE,
            WHEN_NOTE_OF_NUMBER);

    private MusicBlocks() {}
}
