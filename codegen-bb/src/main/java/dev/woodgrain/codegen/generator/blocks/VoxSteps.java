package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.speech.Codes;
import dev.woodgrain.blocks.speech.Phonemes;
import dev.woodgrain.blocks.speech.Word;
import dev.woodgrain.blocks.type.Complaint;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.vox.Memory;
import dev.woodgrain.codegen.generator.vox.Speech;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The AtariVox's speech and memory. */
final class VoxSteps {
    private VoxSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(VoxBlocks.SAY_TEXT, (block, scope) -> {
            Message message = scope.game().asset(VoxBlocks.MESSAGE.in(block), Message.class);
            return say(codesOf(message, block, scope), block, scope);
        });
        meanings.steps(VoxBlocks.SAY_TEXT_BY_NUMBER, VoxSteps::sayTextByNumber);
        meanings.steps(VoxBlocks.SAY_NUMBER, VoxSteps::sayNumber);
        meanings.steps(VoxBlocks.SAY_PHONEMES, VoxSteps::sayPhonemes);
        meanings.steps(VoxBlocks.SET_VOICE, VoxSteps::setVoice);
        meanings.steps(VoxBlocks.STOP, (block, scope) -> speech(scope).stop());
        meanings.truth(VoxBlocks.IS_SENDING, (block, scope) -> speech(scope).isSending());
        meanings.steps(
                VoxBlocks.SAVE,
                (block, scope) -> inSlot(
                        block, scope, (memory, slot) -> memory.save(byteOf(VoxBlocks.VALUE, block, scope), slot)));
        meanings.steps(
                VoxBlocks.LOAD,
                (block, scope) -> inSlot(
                        block, scope, (memory, slot) -> memory.load(slot, scope.variable(block, VoxBlocks.VARIABLE))));
    }

    /** A warning for each block that reads a controller which the AtariVox leaves no room for. */
    static List<Problem> rivalsForThePort(Game game) {
        if (Category.VOX.types().stream().allMatch(type -> game.all(type).isEmpty())) {
            return List.of();
        }
        return Category.INPUT.types().stream()
                .flatMap(type -> game.all(type).stream())
                .filter(VoxSteps::readsRightPort)
                .map(block -> Problem.warning(
                        block.id(),
                        "This block reads the right controller port, where the game has its AtariVox.",
                        "Use a controller of the left port."))
                .toList();
    }

    private static boolean readsRightPort(Block block) {
        return InputBlocks.JOYSTICK.is(block, InputBlocks.Joystick.JOYSTICK_1)
                || InputBlocks.PADDLE.is(block, InputBlocks.Paddle.PADDLE_2)
                || InputBlocks.PADDLE.is(block, InputBlocks.Paddle.PADDLE_3)
                || KeypadBlocks.KEYPAD.is(block, KeypadBlocks.Keypad.KEYPAD_1);
    }

    private static List<Step> sayTextByNumber(Block block, Scope scope) {
        List<Message> messages = scope.game().project().assets(Message.class);
        OptionalInt fixed = Scope.fixedNumber(block, VoxBlocks.MESSAGE_NUMBER);
        if (fixed.isPresent() || messages.isEmpty()) {
            int index = fixed.orElse(0) - 1;
            boolean exists = index >= 0 && index < messages.size();
            return say(exists ? codesOf(messages.get(index), block, scope) : List.of(), block, scope);
        }
        Speech speech = speech(scope);
        List<Integer> phrases = messages.stream()
                .limit(Value.BYTE_MASK)
                .map(message -> speech.phraseFor(codesOf(message, block, scope), block.id()))
                .toList();
        Preparation first = new Preparation();
        Value index = first.hold(Values.minus(scope.number(block, VoxBlocks.MESSAGE_NUMBER), 1));
        Cell phrase = Cell.number("message phrase");
        return first.then(Steps.when(
                Truths.less(index, phrases.size()),
                Steps.assign(phrase, Values.lookUp("message phrases", phrases, index)),
                Steps.when(Truths.not(Truths.equal(phrase, 0)), speech.say(phrase, isNow(block)))));
    }

    private static List<Step> sayNumber(Block block, Scope scope) {
        OptionalInt fixed = Scope.fixedNumber(block, VoxBlocks.NUMBER);
        String numbers = (fixed.isPresent() ? fixed.stream() : IntStream.rangeClosed(0, 100))
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(" "));
        checkCorrections(Message.of("a number", numbers), block, scope);
        return fixed.isPresent()
                ? say(speech(scope).codesOf(fixed.getAsInt()), block, scope)
                : speech(scope).sayNumber(byteOf(VoxBlocks.NUMBER, block, scope), isNow(block), block.id());
    }

    private static List<Step> sayPhonemes(Block block, Scope scope) {
        Phonemes phonemes = Phonemes.read(VoxBlocks.PHONEMES.stored(block));
        if (phonemes.mistake().isEmpty()) {
            return say(phonemes.codes(), block, scope);
        }
        Phonemes.Mistake mistake = phonemes.mistake().get();
        Optional<Edit> fix = mistake.mended()
                .map(mended -> new Edit(
                        "Use " + mended.word(),
                        project ->
                                BlockEdits.setField(project, block.id(), VoxBlocks.PHONEMES.key(), mended.phrase())));
        Complaint complaint = mistake.complaint();
        scope.game().report(new Problem(block.id(), true, complaint.cause(), complaint.remedy(), fix));
        return List.of();
    }

    private static List<Step> say(List<Integer> codes, Block block, Scope scope) {
        if (codes.isEmpty()) {
            scope.warn(
                    block,
                    "This block has nothing to say.",
                    "Give it phonemes, or a message of the Text tab that has English words or numbers in it.");
            return List.of();
        }
        return speech(scope).say(literal(speech(scope).phraseFor(codes, block.id())), isNow(block));
    }

    private static List<Step> setVoice(Block block, Scope scope) {
        NumberSocket socket = VoxBlocks.SETTING.in(block).socket();
        // The chip's answer to a number that is too large is not known.
        Value value = Values.smaller(
                scope.cappedNumber(block, socket), literal(socket.range().most()));
        return speech(scope).change(voiceChange(block), value, block.id());
    }

    private static Speech.VoiceChange voiceChange(Block block) {
        VoxBlocks.Setting setting = VoxBlocks.SETTING.in(block);
        return new Speech.VoiceChange(
                Codes.named(setting.name()).get(0),
                Scope.fixedNumber(block, setting.socket()).stream()
                        .map(value -> Math.max(
                                0, Math.min(value, setting.socket().range().most())))
                        .findFirst());
    }

    private static List<Integer> codesOf(Message message, Block block, Scope scope) {
        checkCorrections(message, block, scope);
        return Word.codesOf(speech(scope).diction().say(message));
    }

    private static void checkCorrections(Message message, Block block, Scope scope) {
        speech(scope)
                .diction()
                .mistakeIn(message)
                .ifPresent(complaint -> scope.error(
                        block,
                        "The Text tab has a mistake in how “" + message.name() + "” is spoken. " + complaint.cause(),
                        complaint.remedy()));
    }

    private static List<Step> inSlot(Block block, Scope scope, BiFunction<Memory, Value, List<Step>> transfer) {
        Memory memory = Memory.in(scope.features());
        if (Scope.fixedNumber(block, VoxBlocks.SLOT).orElse(0) < memory.slots()) {
            return transfer.apply(memory, scope.number(block, VoxBlocks.SLOT));
        }
        scope.warn(
                block,
                "This slot is beyond the game’s part of the memory and may be another game’s, so it is left alone.",
                "Use a slot from 0 to " + (memory.slots() - 1)
                        + ", or give the game more pages under Game, AtariVox memory.");
        return List.of();
    }

    private static Value byteOf(NumberSocket socket, Block block, Scope scope) {
        Value value = scope.wideNumber(block, socket);
        if (value.isBig() && !isCutDownToAByte(value)) {
            scope.warn(
                    block,
                    "This block takes 0 to 255, so of a big number it gets only the remainder after dividing by 256.",
                    "Split the number, and use a block for each part.");
        }
        return Values.lowByte(value);
    }

    /** The ways to split a big number. */
    private static boolean isCutDownToAByte(Value value) {
        if (!(value instanceof Value.Operation operation && operation.right() instanceof Value.Literal by)) {
            return false;
        }
        return switch (operation.operator()) {
            case DIVIDE -> by.number() > Value.BYTE_MASK;
            case REMAINDER -> by.number() <= Value.BYTE_MASK + 1;
            case AND, SMALLER -> by.number() <= Value.BYTE_MASK;
            default -> false;
        };
    }

    private static boolean isNow(Block block) {
        return VoxBlocks.TURN.is(block, VoxBlocks.Turn.NOW);
    }

    private static Speech speech(Scope scope) {
        Game game = scope.game();
        return Speech.in(
                scope.features(),
                () -> new Speech.Plan(
                        VoxBlocks.SAYING.stream()
                                .anyMatch(type -> !game.all(type, VoxBlocks.TURN, VoxBlocks.Turn.AFTER)
                                        .isEmpty()),
                        game.all(VoxBlocks.SET_VOICE).stream()
                                .map(VoxSteps::voiceChange)
                                .toList()));
    }
}
