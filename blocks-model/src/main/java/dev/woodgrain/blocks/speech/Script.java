package dev.woodgrain.blocks.speech;

import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a project's blocks say, as far as that is known without playing the game. */
public final class Script {
    private Script() {}

    /** The codes that a block's play button sounds. A block with a mistake says what comes before it. */
    public static List<Integer> codesOf(Block block, Project project) {
        if (VoxBlocks.SAY_PHONEMES.isTypeOf(block)) {
            return Phonemes.read(VoxBlocks.PHONEMES.stored(block)).codes();
        }
        Diction diction = Diction.of(project);
        if (VoxBlocks.SAY_NUMBER.isTypeOf(block)) {
            OptionalInt number = Numerals.parse(VoxBlocks.NUMBER.stored(block));
            return number.isEmpty() ? List.of() : Word.codesOf(diction.say(Integer.toString(number.getAsInt())));
        }
        List<Message> messages = project.assets(Message.class);
        return IntStream.range(0, messages.size())
                .filter(index -> VoxBlocks.SAY_TEXT.isTypeOf(block)
                        ? messages.get(index).id().equals(VoxBlocks.MESSAGE.in(block))
                        : Numerals.parse(VoxBlocks.MESSAGE_NUMBER.stored(block)).equals(OptionalInt.of(index + 1)))
                .mapToObj(index -> Word.codesOf(diction.say(messages.get(index))))
                .findFirst()
                .orElse(List.of());
    }

    /** Every word that the game might say. */
    public static List<Word> wordsOf(Project project) {
        Set<String> types = project.allBlocks().stream().map(Block::type).collect(Collectors.toSet());
        Diction diction = Diction.of(project);
        List<Word> words = new ArrayList<>();
        if (types.contains(VoxBlocks.SAY_TEXT.id()) || types.contains(VoxBlocks.SAY_TEXT_BY_NUMBER.id())) {
            project.assets(Message.class).forEach(message -> words.addAll(diction.say(message)));
        }
        if (types.contains(VoxBlocks.SAY_NUMBER.id())) {
            IntStream.rangeClosed(0, 100).forEach(number -> words.addAll(diction.say(Integer.toString(number))));
        }
        return words.stream().distinct().toList();
    }
}
