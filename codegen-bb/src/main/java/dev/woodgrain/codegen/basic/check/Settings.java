package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Cartridge;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.dpc.DpcPlusKernel;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.standard.StandardKernel;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.source.Spelling;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a program's {@code set} lines say. */
public final class Settings {
    private static final List<String> OPTIONS = List.of(
            "romsize",
            "tv",
            "kernel",
            "kernel_options",
            "smartbranching",
            "optimization",
            "debug",
            "legacy",
            "dpcspritemax");
    private static final List<String> ROM_SIZES = List.of("2k", "4k", "8k", "16k", "32k", "8kSC", "16kSC", "32kSC");
    private static final List<String> OPTIMISATIONS = List.of("speed", "size", "none", "noinlinedata", "inlinerand");
    /** The constants that the kernel must know before it can say what the other names mean. */
    private static final List<String> KERNEL_CONSTANTS =
            List.of("pfres", "pfrowheight", "pfhalfwidth", "font", "playercolors");

    private final Faults faults;
    private final Set<KernelOption> options = EnumSet.noneOf(KernelOption.class);
    private final Map<String, Integer> constants = new HashMap<>();
    private Cartridge cartridge = KernelSettings.DEFAULT.cartridge();
    private KernelSettings.Tv tv = KernelSettings.Tv.NTSC;
    private final Set<String> optimisations = new HashSet<>();

    Settings(Outline outline, Faults faults) {
        this.faults = faults;
        List<Declaration.Setting> settings = outline.all(Declaration.Setting.class);
        settings.stream().filter(setting -> is(setting, "kernel")).forEach(this::read);
        settings.stream().filter(setting -> !is(setting, "kernel")).forEach(this::read);
        settings.stream()
                .filter(setting -> is(setting, "kernel_options"))
                .reduce((earlier, later) -> later)
                .ifPresent(this::checkCombination);
        readConstants(outline);
    }

    public boolean isDpcPlus() {
        return cartridge.isDpcPlus();
    }

    /** Whether stock batari Basic lays neighbouring tables end to end, so that an index may run into the next. */
    public boolean hasBareTables() {
        return optimisations.contains("noinlinedata");
    }

    public boolean hasInlineRand() {
        return optimisations.contains("inlinerand");
    }

    /** Whether {@code rand} is just what the cartridge gives. With inlinerand, the language shifts that again. */
    boolean takesRandomFromCartridge() {
        return isDpcPlus() && !hasInlineRand();
    }

    /** How many banks the program may use. */
    public int banks() {
        return cartridge.banks();
    }

    public String cartridgeName() {
        return cartridge.typeName();
    }

    Kernel newKernel() {
        KernelSettings settings = new KernelSettings(cartridge, tv, options, constants);
        return isDpcPlus() ? new DpcPlusKernel(settings) : new StandardKernel(settings);
    }

    private static boolean is(Declaration.Setting setting, String option) {
        return setting.option().text().equals(option);
    }

    private void read(Declaration.Setting setting) {
        String option = setting.option().text();
        if (!OPTIONS.contains(option)) {
            faults.error(
                    setting.option().span(),
                    "There is no setting called \"" + option + "\".",
                    Spelling.remedy(option, OPTIONS, "Use one of " + String.join(", ", OPTIONS) + "."));
            return;
        }
        if (setting.values().isEmpty() && option.equals("legacy")) {
            constants.put(option, 0);
        } else if (setting.values().isEmpty()) {
            faults.error(setting.span(), "This setting has no value.", "Write one after \"" + option + "\".");
        }
        for (Expression.Name value : setting.values()) {
            switch (option) {
                case "romsize" -> readRomSize(value);
                case "tv" -> choice(value, List.of("ntsc", "pal")).ifPresent(this::readTv);
                case "kernel" -> readKernel(value);
                case "kernel_options" -> readKernelOption(value);
                case "smartbranching" -> choice(value, List.of("on", "off"));
                case "optimization" -> choice(value, OPTIMISATIONS).ifPresent(optimisations::add);
                case "debug" ->
                    choice(value, List.of("cycles", "cyclescore"))
                            .ifPresent(word -> constants.put(word.equals("cycles") ? "debugcycles" : "debugscore", 1));
                case "legacy" -> readLegacy(value);
                default ->
                    choice(value, List.of("1", "2", "3", "4", "5", "6", "7", "8", "9"))
                            .ifPresent(word -> constants.put(option, Integer.parseInt(word)));
            }
        }
    }

    private Optional<String> choice(Expression.Name value, List<String> words) {
        Optional<String> word =
                words.stream().filter(value.text()::equalsIgnoreCase).findFirst();
        if (word.isEmpty()) {
            faults.error(
                    value.span(),
                    "\"" + value.text() + "\" is not a choice for this setting.",
                    Spelling.remedy(value.text(), words, "Use one of " + String.join(", ", words) + "."));
        }
        return word;
    }

    /** The title-screen kernel times its frame by the two constants, if they are there. */
    private void readTv(String word) {
        tv = KernelSettings.Tv.valueOf(word.toUpperCase(Locale.ROOT));
        constants.put("overscan_time", tv == KernelSettings.Tv.PAL ? 82 : 37);
        constants.put("vblank_time", tv == KernelSettings.Tv.PAL ? 58 : 43);
    }

    private void readRomSize(Expression.Name value) {
        if (isDpcPlus()) {
            faults.stockRefuses(value.span(), "a DPC+ program that sets its size", "Remove it: DPC+ is always 32K.");
        } else if (value.text().matches("(?i)64k(SC)?|8kEB")) {
            faults.error(
                    value.span(),
                    "Woodgrain does not build " + value.text() + " cartridges.",
                    "Use one of " + String.join(", ", ROM_SIZES) + ".");
        } else {
            choice(value, ROM_SIZES).ifPresent(size -> {
                cartridge = new Cartridge(Integer.parseInt(size.substring(0, size.indexOf('k'))), size.endsWith("SC"));
                if (!size.equals(value.text())) {
                    faults.stockDiffers(value.span(), "this spelling of the size", "Write \"" + size + "\".");
                }
            });
        }
    }

    private void readKernel(Expression.Name value) {
        if (value.text().matches("(?i)multisprite.*|PXE")) {
            faults.fatal(
                    value.span(),
                    "Woodgrain does not have the " + value.text() + " kernel.",
                    "Use the standard kernel or DPC+, or build the program with batari Basic itself.");
        } else if (choice(value, List.of("DPC+")).isPresent()) {
            cartridge = Cartridge.DPC_PLUS;
        }
    }

    private void readKernelOption(Expression.Name value) {
        if (isDpcPlus()) {
            Latch.spelt(value.text())
                    .ifPresentOrElse(
                            this::watch,
                            () -> faults.warning(
                                    value.span(),
                                    "The DPC+ kernel has no such option.",
                                    "Its one option is of the form \"collision(player1,playfield)\"."));
            return;
        }
        List<String> words = Stream.concat(
                        Arrays.stream(KernelOption.values()).map(KernelOption::word), Stream.of("background"))
                .toList();
        choice(value, words).flatMap(KernelOption::named).ifPresent(options::add);
    }

    /** Has the DPC+ kernel say on which line this latch is first set. */
    private void watch(Latch latch) {
        AssemblyResource.REGISTERS.equates(Symbol.Kind.HARDWARE).stream()
                .filter(register -> register.name().equals(latch.register()))
                .forEach(register -> constants.put("wg_watched_latch", register.value()));
        constants.put("wg_watched_bit", latch.mask());
    }

    private void readLegacy(Expression.Name value) {
        if (value.text().matches("\\d{1,2}(\\.\\d{1,4})?")) {
            constants.put("legacy", (int) Math.round(100 * Double.parseDouble(value.text())));
        } else {
            faults.error(value.span(), "This is not a version number.", "Write one such as 0.99.");
        }
    }

    private void checkCombination(Declaration.Setting setting) {
        if (KernelOption.combinations().contains(options)) {
            return;
        }
        Set<KernelOption> nearest = KernelOption.combinations().stream()
                .min(Comparator.comparingLong(other -> Arrays.stream(KernelOption.values())
                        .mapToInt(option -> options.contains(option) == other.contains(option)
                                ? 0
                                : options.contains(option) ? 5 : 2)
                        .sum()))
                .orElseThrow();
        String words = nearest.stream().map(KernelOption::word).collect(Collectors.joining(" "));
        faults.error(
                setting.span(),
                "The kernel has no time on a scanline for this set of options.",
                nearest.isEmpty() ? "Remove the line." : "The nearest set that works is \"" + words + "\".");
        options.clear();
    }

    private void readConstants(Outline outline) {
        Equates equates = new Equates(new StandardKernel(KernelSettings.DEFAULT).symbols(), new Faults());
        List<Declaration.Const> all = outline.all(Declaration.Const.class);
        all.forEach(constant -> equates.define(constant.name().text(), constant.value()));
        for (Declaration.Const constant : all) {
            String name = constant.name().text();
            if (KERNEL_CONSTANTS.contains(name)) {
                equates.valueOf(constant.value()).ifPresent(value -> readConstant(constant, value));
            } else if (name.equals("overscan_time") || name.equals("vblank_time")) {
                constants.remove(name);
            } else if (name.equals("interlaced")) {
                faults.warning(
                        constant.span(), "Woodgrain's kernels do not interlace the picture.", "Remove the line.");
            }
        }
    }

    private void readConstant(Declaration.Const constant, int value) {
        String name = constant.name().text();
        int most = cartridge.superchip() ? 32 : 12;
        if (name.equals("pfres") && !isDpcPlus() && (value < 1 || value > most)) {
            faults.error(
                    constant.value().span(),
                    "The playfield can have from 1 to " + most + " rows here, not " + value + ".",
                    "Change the number. Up to 32 rows need a Superchip, as with \"set romsize 8kSC\".");
        } else if (name.equals("pfrowheight") && (value < 1 || value > 96)) {
            faults.error(constant.value().span(), "No row can be this high.", "Use a number from 1 to 96.");
        } else {
            constants.put(name, value);
        }
    }
}
