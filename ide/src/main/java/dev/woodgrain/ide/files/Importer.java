package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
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

/** Imports a project of VCS Game Maker, and sees to it that what was carried over builds. */
public final class Importer {
    /** A build stops at the first pass that finds errors, so there can be more behind those. */
    private static final int MOST_BUILDS = 20;

    private Importer() {}

    /** The file is only read. */
    public static Imported read(Path file) throws FileFault {
        try (InputStream in = Files.newInputStream(file)) {
            Imported imported = building(VcsgmReader.read(in));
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
        Project project =
                imported.project().withOptions(chosen.with(draft -> draft.cartridge = Options.Cartridge.AUTOMATIC));
        List<Diagnostic> errors = errors(project);
        for (int builds = 0;
                builds < MOST_BUILDS
                        && errors.stream().anyMatch(error -> error.blockId().isPresent());
                builds++) {
            project = withoutFaults(project, errors);
            errors = errors(project);
        }
        if (!errors.isEmpty()) {
            Diagnostic first = errors.get(0);
            return imported.with(project).withRemark(Words.of("import.does-not-build", first.cause(), first.remedy()));
        }
        return errors(project.withOptions(chosen)).isEmpty()
                ? imported.with(project.withOptions(chosen))
                : imported.with(project).withRemark(Words.of("import.larger-cartridge"));
    }

    private static Project withoutFaults(Project project, List<Diagnostic> errors) {
        Map<String, String> reasons = new HashMap<>();
        errors.forEach(error ->
                error.blockId().ifPresent(id -> reasons.putIfAbsent(id, error.cause() + " " + error.remedy())));
        return BlockTree.changeEach(
                project,
                block -> Optional.ofNullable(reasons.get(block.id().value()))
                        .map(reason -> Imported.leftOut(block, reason))
                        .orElse(block));
    }

    private static List<Diagnostic> errors(Project project) {
        return Builder.build(project).diagnostics().stream()
                .filter(Diagnostic::isError)
                .toList();
    }
}
