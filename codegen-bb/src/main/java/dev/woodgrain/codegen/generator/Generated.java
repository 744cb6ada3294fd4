package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;
import java.util.Optional;

/**
 * The Basic for a project.
 *
 * @param basic empty if one of the problems is an error
 * @param ifTooLarge present if stock batari Basic cannot fit the game: what to say if our compiler cannot either
 */
public record Generated(
        String basic,
        SourceMap sourceMap,
        Optional<Memory> memory,
        List<Problem> problems,
        Optional<Problem> ifTooLarge) {
    /** How much of the RAM that can hold variables is taken, and how much ROM stock batari Basic would leave. */
    public record Memory(int bytesUsed, int bytesFree, int stockRomBytesFree) {}

    /** Basic that no blocks stand behind. */
    public static Generated handWritten(String basic) {
        return new Generated(basic, SourceMap.EMPTY, Optional.empty(), List.of(), Optional.empty());
    }

    static Generated failure(List<Problem> problems) {
        return new Generated("", SourceMap.EMPTY, Optional.empty(), problems, Optional.empty());
    }

    public boolean failed() {
        return problems.stream().anyMatch(Problem::stopsBuild);
    }

    /** What the user is told, given the errors that the compiler found in this text. */
    public List<Problem> problemsOf(List<SourceFault> errors) {
        if (ifTooLarge.isEmpty()) {
            return errors.stream().map(this::blame).toList();
        }
        Problem tooLarge = ifTooLarge.get();
        return List.of(
                errors.isEmpty()
                        ? new Problem(
                                tooLarge.block(),
                                false,
                                "The game fits its cartridge only in Woodgrain’s smaller code, so batari Basic"
                                        + " itself cannot build the exported file.",
                                "If that matters, make the game smaller or the cartridge larger.",
                                tooLarge.fix())
                        : tooLarge);
    }

    /** Lays a fault at the door of a block. */
    private Problem blame(SourceFault fault) {
        return Problem.error(
                sourceMap.blockNear(fault.span().line()).orElse(new Id("")), fault.cause(), fault.remedy());
    }
}
