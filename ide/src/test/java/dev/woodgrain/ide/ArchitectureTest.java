package dev.woodgrain.ide;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/** Holds the arrows between the modules, and the rules that every package keeps. */
class ArchitectureTest {
    private static final String BLOCKS = "dev.woodgrain.blocks..";
    private static final String CODEGEN = "dev.woodgrain.codegen..";
    private static final String IDE = "dev.woodgrain.ide..";
    private static final String[] EMULATOR = {"dev.woodgrain.emulator..", "dev.woodgrain.recording.."};
    private static final List<String> MODULES = List.of("blocks-model", "codegen-bb", "emulator-2600", "ide");
    private static final Set<String> STABLE = Set.of("blocks", "codegen", "emulator");

    private static final JavaClasses SOURCE = new ClassFileImporter()
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .withImportOption(location -> !location.contains("-tests.jar"))
            .importPackages("dev.woodgrain");

    @Test
    void theModelKnowsNoOtherModule() {
        forbid(BLOCKS, CODEGEN, IDE);
        forbid(BLOCKS, EMULATOR);
    }

    @Test
    void theToolchainKnowsOnlyTheModel() {
        forbid(CODEGEN, IDE);
        forbid(CODEGEN, EMULATOR);
    }

    @Test
    void eachLayerOfTheToolchainIsIgnorantOfTheOneAboveIt() {
        forbid("..codegen.basic..", "..codegen.generator..", BLOCKS);
        forbid("..codegen.assembler..", "..codegen.basic..", "..codegen.generator..", BLOCKS);
    }

    @Test
    void theEmulatorUsesOnlyJavaBaseWithNoThreadsOrReflection() {
        Set<String> javaBase = Object.class.getModule().getPackages();
        DescribedPredicate<JavaClass> allowed = DescribedPredicate.describe(
                "are in java.base",
                used -> used.getBaseComponentType().isPrimitive() || javaBase.contains(used.getPackageName()));

        classes()
                .that()
                .resideInAnyPackage(EMULATOR)
                .should()
                .onlyDependOnClassesThat(allowed.or(JavaClass.Predicates.resideInAnyPackage(EMULATOR))
                        .or(JavaClass.Predicates.resideInAPackage("org.jspecify..")))
                .check(SOURCE);
        noClasses()
                .that()
                .resideInAnyPackage(EMULATOR)
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.lang\\.(Thread|reflect\\.).*|java\\.util\\.concurrent\\..*")
                .check(SOURCE);
    }

    @Test
    void onlyTheViewsUseJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage(IDE)
                .or()
                .resideInAnyPackage(
                        "..ide.layout..",
                        "..ide.cli..",
                        "..ide.files..",
                        "..ide.play..",
                        "..ide.pixel..",
                        "..ide.words..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(SOURCE);
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.woodgrain.(**)").should().beFreeOfCycles().check(SOURCE);
    }

    @Test
    void nothingIsNamedForBeingMiscellaneous() {
        noClasses()
                .should()
                .haveNameMatching("(?i).*(\\.(utils?|impl|managers?|helpers?)\\..*|(utils?|impl|manager|helper))")
                .check(SOURCE);
    }

    @Test
    void noStaticFieldIsAssignedTwice() {
        fields().that().areStatic().should().beFinal().check(SOURCE);
    }

    @Test
    void everyPackageButAModulesEntryPointSaysThatItIsInternal() throws IOException {
        SoftAssertions each = new SoftAssertions();
        for (String module : MODULES) {
            Path root = Path.of(System.getProperty("woodgrain.root"), module, "src/main/java/dev/woodgrain");
            List<Path> packages = packagesUnder(root);
            assertThat(packages).isNotEmpty();
            for (Path folder : packages) {
                Path info = folder.resolve("package-info.java");
                String text = Files.exists(info) ? Files.readString(info) : "";
                each.assertThat(text).as("%s", info).contains("@NullMarked");
                if (!STABLE.contains(root.relativize(folder).toString())) {
                    each.assertThat(text).as("%s", info).contains("Internal: may change in any release.");
                }
            }
        }
        each.assertAll();
    }

    private static List<Path> packagesUnder(Path root) throws IOException {
        try (Stream<Path> files = Files.walk(root)) {
            return files.filter(Files::isRegularFile)
                    .map(Path::getParent)
                    .distinct()
                    .toList();
        }
    }

    private static void forbid(String user, String... used) {
        noClasses()
                .that()
                .resideInAPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SOURCE);
    }
}
