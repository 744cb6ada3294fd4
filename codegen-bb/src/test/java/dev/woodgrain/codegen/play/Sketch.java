package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.emulator.Controller;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** A project in the making. Each new stack goes below the last. */
public final class Sketch {
    private final List<Variable> variables = new ArrayList<>();
    private final List<Asset> assets = new ArrayList<>();
    private final List<Stack> stacks = new ArrayList<>();

    private Options options;

    /** On the standard kernel. */
    public Sketch() {
        this(Rig.STANDARD);
    }

    public Sketch(Rig rig) {
        options = rig.options();
    }

    public Sketch withOptions(Consumer<Options.Draft> change) {
        options = options.with(change);
        return this;
    }

    public <A extends Asset> A asset(A asset) {
        assets.add(asset);
        return asset;
    }

    public Rig rig() {
        return Rig.of(options);
    }

    public Variable number(String name) {
        return add(Variable.of(name, Variable.Kind.NUMBER));
    }

    public Variable bigNumber(String name) {
        return add(Variable.of(name, Variable.Kind.BIG_NUMBER));
    }

    public Variable flag(String name) {
        return add(Variable.of(name, Variable.Kind.FLAG));
    }

    public Variable list(String name, int length) {
        return add(Variable.list(name, length));
    }

    /** The rows of each picture are separated by spaces. */
    public Animation animation(String name, int duration, String... pictures) {
        List<Animation.Frame> frames = Stream.of(pictures)
                .map(rows -> new Animation.Frame(new Picture(List.of(rows.split("\\s+"))), duration))
                .toList();
        Animation animation = new Animation(Id.fresh(), name, frames);
        assets.add(animation);
        return animation;
    }

    public Playfield playfield(String name, String rows) {
        Playfield playfield = new Playfield(Id.fresh(), name, Picture.of(rows));
        assets.add(playfield);
        return playfield;
    }

    public Sketch atStart(Block... blocks) {
        return on(EventBlocks.Event.GAMEPLAY_START, blocks);
    }

    public Sketch everyFrame(Block... blocks) {
        return on(EventBlocks.Event.GAMEPLAY_UPDATE, blocks);
    }

    public Sketch on(EventBlocks.Event event, Block... blocks) {
        return under(Blocks.block(EventBlocks.ON, event), blocks);
    }

    public Subroutine define(String name, Block... blocks) {
        Block hat = Blocks.block(SubroutineBlocks.DEFINE, name);
        under(hat, blocks);
        return new Subroutine(hat.id(), name);
    }

    /** The body is made from the subroutine, whose parameters it may read. */
    public Subroutine define(BlockType type, String name, int parameters, Function<Subroutine, List<Block>> body) {
        Block hat = SubroutineBlocks.PARAMETERS.withCount(Blocks.block(type, name), parameters);
        for (int number = 1; number <= parameters; number++) {
            hat = hat.withField(Parameter.NAME_FIELD + number, "number " + number);
        }
        Subroutine subroutine = Subroutine.definedBy(hat).findFirst().orElseThrow();
        under(hat, body.apply(subroutine).toArray(Block[]::new));
        return subroutine;
    }

    /** A stack with any block on top. */
    public Sketch under(Block top, Block... blocks) {
        stacks.add(new Stack(
                0,
                stacks.size(),
                Stream.concat(Stream.of(top), Stream.of(blocks)).toList()));
        return this;
    }

    public Project project() {
        return new Project(options, variables, assets, stacks);
    }

    /** Switches the console on, and plays the first frame. */
    public Playthrough play() {
        return Playthrough.of(project(), Controller.JOYSTICK);
    }

    /** For blocks that take longer than a frame. */
    public Playthrough playIgnoringTime() {
        Played.note(project());
        return Playthrough.ignoringTime(project(), Builder.build(project())).get(0);
    }

    /** The errors that stop it from building. */
    public List<Diagnostic> errors() {
        return Builder.build(project()).diagnostics().stream()
                .filter(Diagnostic::isError)
                .toList();
    }

    private Variable add(Variable variable) {
        variables.add(variable);
        return variable;
    }
}
