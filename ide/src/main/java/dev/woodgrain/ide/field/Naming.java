package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Form;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import javafx.scene.control.MenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;

/** Asks for names: to make variables, pictures and subroutines, and to rename them. */
public final class Naming {
    private final Document document;
    private final Overlay overlay;
    private final Function<List<Block>, Place> freePlace;

    /** Takes the means to find room on the canvas for a new subroutine. */
    public Naming(Document document, Overlay overlay, Function<List<Block>, Place> freePlace) {
        this.document = document;
        this.overlay = overlay;
        this.freePlace = freePlace;
    }

    /** Makes something, and in the same edit lets the caller put it to use. */
    public void make(Making making, Area anchor, BiFunction<Project, Named, Project> use) {
        Form form = new Form(overlay, making.offer());
        form.explain(Words.naming("make.about", making));
        Named sample = making.create("", 1, document.project().options());
        Supplier<String> name = askName(form, sample);
        Supplier<String> length = making == Making.LIST ? askLength(form, Variable.USUAL_LIST) : () -> "1";
        form.show(anchor, Words.of("make.verb"), () -> {
            Named made = making.create(
                    name.get(),
                    Numerals.parse(length.get()).orElseThrow(),
                    document.project().options());
            document.apply(
                    new Edit(Words.of("edit.make", made.name()), project -> use.apply(add(project, made), made)));
            if (made instanceof Subroutine) {
                document.reveal(made.id());
            }
        });
    }

    /** Asks for the name of a subroutine that the caller will make. */
    public void nameSubroutine(String title, Area anchor, Consumer<Subroutine> onNamed) {
        Form form = new Form(overlay, title);
        Supplier<String> name =
                askName(form, Making.SUBROUTINE.create("", 1, document.project().options()));
        form.show(anchor, Words.of("make.verb"), () -> onNamed.accept(new Subroutine(Id.fresh(), name.get())));
    }

    /** Renames something. A list can be given another length too. */
    public void rename(Named named, Area anchor) {
        Form form = new Form(overlay, Words.of("name.rename.title", shortName(named)));
        Supplier<String> name = askName(form, named);
        Optional<Supplier<String>> length = named instanceof Variable variable && variable.kind() == Variable.Kind.LIST
                ? Optional.of(askLength(form, variable.length()))
                : Optional.empty();
        UnaryOperator<Project> change = project -> length.map(
                        typed -> Numerals.parse(typed.get()).orElseThrow())
                .map(count -> Names.replace(project, new Variable(named.id(), name.get(), Variable.Kind.LIST, count)))
                .orElseGet(() -> Names.rename(project, named, name.get()));
        form.show(
                anchor, Words.of("name.rename.verb"), () -> document.apply(new Edit(Words.of("edit.rename"), change)));
    }

    /** Deletes a variable, asking first if blocks use it. */
    public void delete(Variable variable, Area anchor) {
        Runnable delete = () -> document.apply(
                new Edit(Words.of("edit.delete-name", variable.name()), project -> Names.delete(project, variable)));
        int uses = Names.uses(document.project(), variable.id()).size();
        if (uses == 0) {
            delete.run();
        } else {
            Form form = new Form(overlay, Words.of("name.delete.title", shortName(variable)));
            form.explain(Words.of("name.delete.uses", uses));
            form.show(anchor, Action.DELETE.label(), delete);
        }
    }

    public List<MenuItem> menuItems(Named named, Area anchor) {
        List<MenuItem> items = new ArrayList<>();
        items.add(Menus.item(
                Words.of("name.rename", shortName(named)), "mdi2p-pencil-outline", () -> rename(named, anchor)));
        if (named instanceof Asset asset) {
            items.add(Menus.item(
                    Words.of("name.edit", shortName(named)), "mdi2b-brush", () -> document.revealAsset(asset)));
            items.add(Menus.item(Words.of("name.copy", shortName(named)), Action.COPY.icon(), () -> copy(named)));
        }
        if (named instanceof Variable variable) {
            items.add(Menus.item(
                    Words.of("name.delete", shortName(named)), Action.DELETE.icon(), () -> delete(variable, anchor)));
        }
        return items;
    }

    private void copy(Named named) {
        Clipboard.getSystemClipboard()
                .setContent(Map.of(
                        DataFormat.PLAIN_TEXT,
                        Clipping.alone(document.project(), named).toText()));
        overlay.say(Words.of("name.copied", shortName(named)));
    }

    private Project add(Project project, Named made) {
        if (made instanceof Subroutine subroutine) {
            List<Block> definition = List.of(Names.definition(subroutine));
            return Joining.join(project, freePlace.apply(definition), definition)
                    .project();
        }
        return Names.add(project, made);
    }

    private Supplier<String> askName(Form form, Named named) {
        List<Named> others = Names.all(document.project()).stream()
                .filter(other ->
                        other.getClass() == named.getClass() && !other.id().equals(named.id()))
                .toList();
        return form.ask(Words.of("name.caption"), named.name(), text -> {
            if (Names.isTaken(text, others)) {
                return Optional.of(Words.of("name.taken", text));
            }
            // The button waits for a name, but there is nothing to scold yet.
            return text.isEmpty() ? Optional.of("") : Optional.empty();
        });
    }

    private Supplier<String> askLength(Form form, int first) {
        Field length = NumberField.named("length", 1, Variable.LONGEST_LIST);
        return form.ask(
                Words.of("name.length"),
                Integer.toString(first),
                text -> length.check(text, document.project()).map(wrong -> wrong.cause() + " " + wrong.remedy()));
    }

    private static String shortName(Named named) {
        return Ruler.shorten(named.name(), Menus.LONGEST_NAME / 2);
    }
}
