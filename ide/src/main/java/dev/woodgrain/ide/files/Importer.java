package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.blocks.vcsgm.VcsgmReader;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.layout.Tidying;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Imports a project of VCS Game Maker, and sees to it that what was carried over builds. */
public final class Importer {
    /** A build stops at the first pass that finds errors, so there can be more behind those. */
    private static final int MOST_BUILDS = 20;

    private Importer() {}

    /** The file is only read. */
    public static Imported read(Path file) throws FileFault {
        try (InputStream in = Files.newInputStream(file)) {
            Imported imported = steady(building(VcsgmReader.read(in)));
            return imported.with(Tidying.tidy(imported.annotated(), Ruler.ESTIMATE));
        } catch (FormatFault fault) {
            throw new FileFault(file + ":" + fault.line() + ":" + fault.column(), String.valueOf(fault.getMessage()));
        } catch (IOException e) {
            throw FileFault.reading(file, e);
        }
    }

    /** No block is given up for the sake of the cartridge's size. */
    private static Imported building(Imported imported) {
        Options chosen = imported.project().options();
        if (errors(imported.project()).isEmpty()) {
            return imported;
        }
        Imported mended = imported.with(
                imported.project().withOptions(chosen.with(draft -> draft.cartridge = Options.Cartridge.AUTOMATIC)));
        List<Diagnostic> errors = errors(mended.project());
        for (int builds = 0;
                builds < MOST_BUILDS
                        && errors.stream().anyMatch(error -> error.blockId().isPresent());
                builds++) {
            mended = withoutFaults(mended, errors);
            errors = errors(mended.project());
        }
        Project project = mended.project();
        if (!errors.isEmpty()) {
            Diagnostic first = errors.get(0);
            return mended.withRemark(Words.of("import.does-not-build", first.cause(), first.remedy()));
        }
        return errors(project.withOptions(chosen)).isEmpty()
                ? mended.with(project.withOptions(chosen))
                : mended.withRemark(Words.of("import.larger-cartridge"));
    }

    /** VCS Game Maker could leave more to the cartridge's processor. The remedy that costs no speed is tried first. */
    private static Imported steady(Imported imported) {
        Trial trial = Trial.of(imported);
        Project project = imported.project();
        // On DPC+ a message below the score takes its lines from the game's time.
        if (project.options().isDpcPlus()
                && project.allBlocks().stream()
                        .anyMatch(block -> TextBlocks.SHOWING_BLOCKS.stream().anyMatch(type -> type.isTypeOf(block)))) {
            trial = trial.orBetter(
                    game -> ScoreStyle.of(game).withAboveText(false).putInto(game), "import.text-for-score");
        }
        if (trial.outcome().rolls()) {
            trial = trial.orBetter(
                    game -> game.withOptions(game.options().with(draft -> draft.steady = true)), "import.steady");
        }
        return trial.withShortfalls();
    }

    private record Trial(Imported imported, TrialPlay outcome) {
        static Trial of(Imported imported) {
            return new Trial(imported, TrialPlay.of(imported.project()));
        }

        Trial orBetter(UnaryOperator<Project> remedy, String remark) {
            if (outcome.isFlawless()) {
                return this;
            }
            Trial other = of(imported.with(remedy.apply(imported.project())).withRemark(Words.of(remark)));
            return other.outcome.beats(outcome) ? other : this;
        }

        Imported withShortfalls() {
            Imported timed = outcome.slowsDown()
                    ? imported.withRemark(Words.of("import.slower", outcome.mostRepeats()))
                    : imported;
            return outcome.rolls() ? timed.withRemark(Words.of("import.rolls")) : timed;
        }
    }

    private static Imported withoutFaults(Imported imported, List<Diagnostic> errors) {
        Project project = imported.project();
        Map<String, String> reasons = new HashMap<>();
        errors.forEach(error ->
                error.blockId().ifPresent(id -> reasons.putIfAbsent(id, error.cause() + " " + error.remedy())));
        Set<Id> crowded = project.allBlocks().stream()
                .filter(block -> TitleBlocks.DRAW.isTypeOf(block)
                        && reasons.containsKey(block.id().value()))
                .map(TitleBlocks.PAGE::in)
                .collect(Collectors.toSet());
        List<TitlePage> withText = project.assets(TitlePage.class).stream()
                .filter(page -> crowded.contains(page.id())
                        && !page.shown(TitlePage.Text.class).isEmpty())
                .toList();
        if (!withText.isEmpty()) {
            return withoutText(imported, withText);
        }
        return imported.with(BlockTree.changeEach(
                project,
                block -> Optional.ofNullable(reasons.get(block.id().value()))
                        .map(reason -> Imported.leftOut(block, reason))
                        .orElse(block)));
    }

    /** A page that is too full gives up its message before it is given up itself. */
    private static Imported withoutText(Imported imported, List<TitlePage> pages) {
        Imported result = imported;
        for (TitlePage page : pages) {
            List<TitlePage.Card> cards = page.cards().stream()
                    .filter(card -> !(card.content() instanceof TitlePage.Text))
                    .toList();
            result = result.with(AssetEdits.replace(result.project(), page.withCards(cards)))
                    .withRemark(Words.of("import.no-room-for-text", page.name()));
        }
        return result;
    }

    private static List<Diagnostic> errors(Project project) {
        return Builder.build(project).diagnostics().stream()
                .filter(Diagnostic::isError)
                .toList();
    }
}
