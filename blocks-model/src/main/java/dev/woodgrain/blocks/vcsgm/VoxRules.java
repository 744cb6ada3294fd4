package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The AtariVox. Its memory was counted in files of 256 slots, of which a game here has one. */
final class VoxRules {
    static final int FILE_BYTES = 256;
    static final int USUAL_FILE = 65;
    static final int LAST_FILE = 127;

    private VoxRules() {}

    static void register(Rules rules) {
        rules.add(
                "speech_say_text",
                from -> voiced(
                        from,
                        saying(from, VoxBlocks.SAY_TEXT)
                                .asset("TEXT_ID", from.stock().messages(), VoxBlocks.MESSAGE)));
        rules.add(
                "speech_say",
                from -> voiced(from, saying(from, VoxBlocks.SAY_PHONEMES).text("TEXT", VoxBlocks.PHONEMES)));
        rules.add(
                "speech_effect",
                from -> saying(from, VoxBlocks.SAY_PHONEMES).set(VoxBlocks.PHONEMES, from.field("EFFECT", "R0")));
        rules.add(
                "speech_say_card",
                from -> saying(from, VoxBlocks.SAY_TEXT_BY_NUMBER)
                        .put(VoxBlocks.MESSAGE_NUMBER, from.stock().messages().placeOf(from.number("VALUE", 1), 1)));
        rules.add(
                "speech_say_number", from -> saying(from, VoxBlocks.SAY_NUMBER).number("VALUE", VoxBlocks.NUMBER));
        rules.add("speech_voice", VoxRules::setVoice);
        rules.add(
                "speech_use_voice",
                from -> voice(from, from.integer("VOICE", 1)).set(VoxBlocks.TURN, VoxBlocks.Turn.AFTER));
        rules.add("speech_use_voice_id", VoxRules::voiceById);
        rules.same("speech_stop", VoxBlocks.STOP);
        rules.same("speech_busy", VoxBlocks.IS_SENDING);
        rules.add("avox_memory_save", from -> memory(from, VoxBlocks.SAVE).number("VALUE", VoxBlocks.VALUE));
        rules.add("avox_memory_load", from -> memory(from, VoxBlocks.LOAD).variable(VoxBlocks.VARIABLE));
    }

    private static Draft saying(Source from, BlockType type) {
        return from.to(type).choice("MODE", VoxBlocks.TURN, "now", "after");
    }

    /** A phrase in a named voice comes after a phrase that sets the voice. */
    private static Draft voiced(Source from, Draft phrase) {
        int id = from.integer("VOICE", 0);
        return id == 0 ? phrase : voice(from, id).then(phrase.set(VoxBlocks.TURN, VoxBlocks.Turn.AFTER));
    }

    private static Draft voice(Source from, int id) {
        Optional<Yaml> voice =
                from.stock().voices().stream().filter(each -> each.id() == id).findFirst();
        String phonemes = Stream.of(VoxBlocks.Setting.values())
                .map(setting -> setting.name() + " "
                        + voice.map(own -> own.get(setting.stored()))
                                .filter(Yaml::isNumber)
                                .map(value -> Integer.toString(value.number(0, 0, Yaml.LAST_BYTE - 1)))
                                .orElse(setting.socket().initial()))
                .collect(Collectors.joining(" "));
        return saying(from, VoxBlocks.SAY_PHONEMES).set(VoxBlocks.PHONEMES, phonemes);
    }

    private static Draft voiceById(Source from) {
        IntFunction<Draft> use = id -> voice(from, id).set(VoxBlocks.TURN, VoxBlocks.Turn.AFTER);
        if (from.fixed("VALUE").isPresent()) {
            return use.apply(from.fixed("VALUE").getAsInt());
        }
        Variable wanted = from.additions().number("wanted voice");
        return from.is(Statements.set(wanted, from.number("VALUE", 1)))
                .then(from.stock().voices().stream()
                        .map(voice -> Statements.when(
                                Sums.compare(
                                        Sums.get(wanted), LogicBlocks.Comparison.EQUAL, voice.id() & Yaml.LAST_BYTE),
                                use.apply(voice.id()).blocks()))
                        .toList());
    }

    private static Draft setVoice(Source from) {
        VoxBlocks.Setting setting =
                VoxBlocks.SETTING.options().get(from.indexOf("KIND", "volume", "speed", "pitch", "bend"));
        return from.to(VoxBlocks.SET_VOICE)
                .set(VoxBlocks.SETTING, setting)
                .set(
                        setting.socket(),
                        Math.min(
                                from.integer("VALUE", 90),
                                setting.socket().range().most()));
    }

    private static Draft memory(Source from, BlockType type) {
        int file = from.fixed("FILE").orElse(-1);
        if (file != 0 && file != from.stock().voxFile()) {
            throw new NoEqual("A game has only its first save file here.");
        }
        return from.to(type).number("SLOT", VoxBlocks.SLOT);
    }
}
