package dev.woodgrain.ide.toolbox;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.search.ToolboxSearch;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.examples.ReadyStack;
import dev.woodgrain.ide.field.Naming;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.HelpCard;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.Studio;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The categories, the flyout and the search box above it. By keyboard, Up and Down pick a block, Left and Right a
 * category, Enter adds the block and Escape goes back to the canvas.
 */
public final class Toolbox extends StackPane {
    private static final int MOST_RESULTS = 30;

    /** What the toolbox asks of the canvas. */
    public interface Host {
        /** Starts a drag of a copy of the block, held at a distance from its top left corner. */
        void drag(Block block, Point2D inBlock, Point2D scenePoint);

        /** Adds a copy of the block at the cursor. */
        void add(Block block);

        /** Starts a drag of an example's stacks. */
        void drag(ReadyStack example, Point2D scenePoint);

        /** Adds an example's stacks in free room. */
        void add(ReadyStack example);

        /** The shape of the socket that the cursor is in, if it is in one. */
        Optional<Shape> wantedShape();

        void focusCanvas();
    }

    private final Document document;
    private final Overlay overlay;
    private final Host host;
    private final TextField search = new TextField();
    private final BooleanProperty folded = new SimpleBooleanProperty();
    private final Flyout flyout;
    private final CategoryRail rail = new CategoryRail(this::open);
    private boolean isUnfoldedForASearch;
    private boolean hasUnsearchedText;

    public Toolbox(Document document, Studio studio, Overlay overlay, Naming naming, Host host) {
        this.document = document;
        this.overlay = overlay;
        this.host = host;
        flyout = new Flyout(document, studio, overlay, naming, host);
        setId("toolbox");
        search.setId("toolbox-search");
        search.setPromptText(Action.SEARCH_TOOLBOX.hint());
        search.setAccessibleText(Action.SEARCH_TOOLBOX.label());
        search.textProperty().subscribe((before, now) -> searchSoon());
        StackPane searchBox = new StackPane(search, new FontIcon(Action.FIND.icon()));
        searchBox.getStyleClass().add("search-box");
        VBox.setVgrow(flyout, Priority.ALWAYS);
        HBox.setHgrow(searchBox, Priority.ALWAYS);
        Button fold = Parts.flat(Action.FOLD_TOOLBOX.hint(), Action.FOLD_TOOLBOX.icon(), () -> folded.set(true));
        fold.setId("fold-toolbox");
        VBox drawer = Parts.shownWhile(folded.not(), new VBox(new HBox(searchBox, fold), flyout));
        drawer.getStyleClass().add("drawer");
        StackPane bin = new StackPane(new FontIcon("mdi2d-delete-empty-outline"));
        bin.getStyleClass().add("toolbox-bin");
        bin.setMouseTransparent(true);
        bin.setMinWidth(0);
        bin.setPrefWidth(0);
        getChildren().addAll(new HBox(rail, drawer), bin);
        flyout.vvalueProperty().addListener((property, old, value) -> markCategory());
        flyout.focusedProperty().addListener((property, was, is) -> {
            if (!is && !flyout.isSearching()) {
                flyout.markCurrent(null);
            }
        });
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        flyout.setOnKeyTyped(this::type);
        // Not while another tab is in front, where each stroke changes an asset.
        document.projectProperty()
                .when(sceneProperty().map(scene -> true).orElse(false))
                .map(Names::all)
                .subscribe((before, now) -> refill());
        studio.theme().addListener((property, old, theme) -> refill());
        document.onOpen(search::clear);
        refill();
        markCategory();
    }

    /** While it is, only the categories are left, and the canvas has the room. A search unfolds it for a while. */
    public BooleanProperty folded() {
        return folded;
    }

    /** Puts the keyboard in the search box, with any text that the user has typed already. */
    public void search(String typed) {
        isUnfoldedForASearch |= folded.get();
        folded.set(false);
        search.requestFocus();
        search.setText(typed);
        search.end();
    }

    /** Puts the keyboard on the first block in view. */
    public void browse() {
        folded.set(false);
        search.clear();
        flyout.requestFocus();
        flyout.markCurrent(null);
        step(1);
    }

    /**
     * Scrolls to the first offered block that passes a test, and tells where on the screen a point of it is.
     *
     * @param inBlock from the block's top left corner, in pixels at 100 %
     */
    public Optional<Point2D> showOffer(Predicate<Block> wanted, Point2D inBlock) {
        return offer(wanted).map(view -> {
            flyout.bringIntoView(view);
            flyout.layout();
            return view.grip(inBlock);
        });
    }

    /** Where in the scene the first offered block that passes a test is, while it is in view. */
    public Optional<Area> areaOfOffer(Predicate<Block> wanted) {
        Area seen = Overlay.areaOf(flyout);
        return offer(wanted)
                .map(OfferView::area)
                .filter(area -> !folded.get() && seen.contains(area.middleX(), area.middleY()));
    }

    private Optional<OfferView> offer(Predicate<Block> wanted) {
        return flyout.stops().stream()
                .flatMap(stop ->
                        stop instanceof OfferView view && wanted.test(view.block()) ? Stream.of(view) : Stream.empty())
                .findFirst();
    }

    private void refill() {
        flyout.fill();
        search();
    }

    public void open(Category category) {
        isUnfoldedForASearch = false;
        folded.set(false);
        search.clear();
        flyout.scrollTo(category);
        rail.mark(category);
    }

    private void markCategory() {
        if (!flyout.isSearching()) {
            rail.mark(flyout.categoryAtTop());
        }
    }

    /** Letters that were typed while the window was busy are searched for together. */
    private void searchSoon() {
        hasUnsearchedText = true;
        if (search.getText().isBlank()) {
            catchUp();
        } else {
            Platform.runLater(this::catchUp);
        }
    }

    private void catchUp() {
        if (hasUnsearchedText) {
            hasUnsearchedText = false;
            search();
        }
    }

    private void search() {
        if (search.getText().isBlank()) {
            flyout.showDrawers();
            return;
        }
        List<Block> found = ToolboxSearch.find(document.project(), search.getText(), host.wantedShape()).stream()
                .limit(MOST_RESULTS)
                .toList();
        flyout.showResults(found, Words.of("toolbox.none", search.getText().strip()));
        tell();
    }

    private void press(KeyEvent event) {
        boolean browsing = !search.isFocused();
        KeyCode key = event.getCode();
        if (key == KeyCode.ENTER || key.isArrowKey()) {
            catchUp();
        }
        if (key == KeyCode.UP || key == KeyCode.DOWN) {
            step(key == KeyCode.UP ? -1 : 1);
        } else if (browsing && key.isArrowKey()) {
            List<Category> all = List.of(Category.values());
            open(all.get(
                    Math.floorMod(all.indexOf(flyout.categoryAtTop()) + (key == KeyCode.LEFT ? -1 : 1), all.size())));
            flyout.layout();
            browse();
        } else if (key == KeyCode.ENTER && event.isShortcutDown()) {
            currentOffer().ifPresent(view -> flyout.showMenu(view, view.localToScene(Sizes.GUTTER, view.getHeight())));
        } else if (key == KeyCode.ENTER || (browsing && key == KeyCode.SPACE)) {
            flyout.current().ifPresent(this::take);
        } else if (key == KeyCode.ESCAPE) {
            leave();
        } else if (Action.BLOCK_HELP.matches(event)) {
            currentOffer()
                    .ifPresent(view -> HelpCard.show(overlay, view.block(), document.project(), Overlay.areaOf(view)));
        } else {
            return;
        }
        event.consume();
    }

    private void type(KeyEvent event) {
        String typed = event.getCharacter();
        if (typed.equals("w")) {
            leave();
        } else if (!event.isShortcutDown() && typed.matches("[\\p{L}\\p{N}]")) {
            search(typed);
        }
    }

    private void step(int way) {
        flyout.step(way);
        tell();
    }

    private void tell() {
        String text = flyout.current()
                .map(stop -> stop instanceof Button button ? button.getText() : stop.getAccessibleText())
                .orElse("");
        flyout.setAccessibleText(text);
        search.setAccessibleHelp(text);
    }

    private void take(Node stop) {
        if (stop instanceof OfferView view) {
            leave();
            host.add(view.block());
        } else if (stop instanceof ExampleView view) {
            leave();
            host.add(view.example());
        } else if (stop instanceof Button button) {
            button.fire();
        }
    }

    private void leave() {
        search.clear();
        flyout.markCurrent(null);
        host.focusCanvas();
        folded.set(isUnfoldedForASearch);
        isUnfoldedForASearch = false;
    }

    private Optional<OfferView> currentOffer() {
        return flyout.current().filter(OfferView.class::isInstance).map(OfferView.class::cast);
    }
}
