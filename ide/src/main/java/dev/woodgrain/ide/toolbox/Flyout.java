package dev.woodgrain.ide.toolbox;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.search.Offers;
import dev.woodgrain.blocks.search.Reading;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.examples.ReadyStack;
import dev.woodgrain.ide.field.Making;
import dev.woodgrain.ide.field.Naming;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.HelpCard;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.overlay.Tips;
import dev.woodgrain.ide.paint.Studio;
import dev.woodgrain.ide.theme.Theme;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** One scrolling list of the blocks of all categories, or of those that a search found. */
final class Flyout extends ScrollPane {
    static final double WIDTH = 276;

    private static final double BLOCK_WIDTH = WIDTH - 30;
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");

    /** All that decides how an offer looks, if it shows none of the project's names. */
    private record Plain(Category category, String type, Map<String, String> fields, Theme theme) {}

    private final Document document;
    private final Studio studio;
    private final Overlay overlay;
    private final Naming naming;
    private final Toolbox.Host host;
    private final Measurer measurer;
    private final VBox drawers = new VBox();
    private final VBox results = new VBox();
    private final Map<Category, Label> headings = new EnumMap<>(Category.class);
    private final Map<Category, Node> makings = new EnumMap<>(Category.class);
    private final List<Node> tail = new ArrayList<>();
    private final Map<Plain, OfferView> plainOffers = new HashMap<>();
    private double drawersScrolledTo;
    private double heightLaidOut;
    private @Nullable Node current;

    Flyout(Document document, Studio studio, Overlay overlay, Naming naming, Toolbox.Host host) {
        this.document = document;
        this.studio = studio;
        this.overlay = overlay;
        this.naming = naming;
        this.host = host;
        measurer = new Measurer(studio.typefaces(), BLOCK_WIDTH / OfferView.SCALE - 4);
        getStyleClass().add("flyout");
        drawers.getStyleClass().add("offers");
        results.getStyleClass().add("offers");
        setContent(drawers);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        setVbarPolicy(ScrollBarPolicy.ALWAYS);
        setPrefWidth(WIDTH);
        setMinWidth(WIDTH);
        setFocusTraversable(false);
        // The pane's own steps shrink as its content grows.
        addEventFilter(ScrollEvent.SCROLL, event -> {
            event.consume();
            scrollTo(scrolled() - 1.5 * event.getDeltaY());
        });
        vvalueProperty().subscribe(this::paintWhatIsInView);
        for (Category category : Category.values()) {
            headings.put(category, Parts.styled(new Label(category.label()), "drawer-heading"));
            makingsOf(category).ifPresent(buttons -> makings.put(category, buttons));
        }
        Stream.of(ReadyStack.values()).forEach(example -> tail.add(new ExampleView(example, host)));
        // Room at the end, so that the last heading too can come to the top.
        Region end = new Region();
        end.prefHeightProperty().bind(heightProperty().subtract(WIDTH / 2));
        tail.add(end);
    }

    /** Fills the drawers for the project's names as they are now. */
    void fill() {
        // Drawers above the one in view may grow, and it should not move.
        Category inView = categoryAtTop();
        double intoDrawer = scrolled() - heading(inView).getLayoutY();
        int place = current == null ? -1 : stops().indexOf(current);
        measurer.useNamesOf(document.project());
        List<Node> wanted = new ArrayList<>();
        for (Category category : Category.values()) {
            wanted.add(heading(category));
            Optional.ofNullable(makings.get(category)).ifPresent(wanted::add);
            Offers.of(category, document.project()).forEach(block -> wanted.add(offer(block, category)));
        }
        wanted.addAll(tail);
        // What stays is left in place, since styling a node that is added costs more than making it.
        List<Node> shown = drawers.getChildren();
        shown.retainAll(Set.copyOf(wanted));
        for (int index = 0; index < wanted.size(); index++) {
            if (index == shown.size() || !shown.get(index).equals(wanted.get(index))) {
                shown.add(index, wanted.get(index));
            }
        }
        if (getScene() != null && !isSearching()) {
            layOut();
            scrollTo(heading(inView).getLayoutY() + intoDrawer);
            markCurrent(place < 0 ? null : stops().get(Math.min(place, stops().size() - 1)));
        }
    }

    void showResults(List<Block> blocks, String ifNone) {
        drawersScrolledTo = isSearching() ? drawersScrolledTo : getVvalue();
        results.getChildren().setAll(blocks.stream().map(this::offer).toList());
        if (blocks.isEmpty()) {
            Label none = new Label(ifNone);
            none.setWrapText(true);
            none.getStyleClass().add("card-caption");
            results.getChildren().add(none);
        }
        setContent(results);
        setVvalue(0);
        markCurrent(stops().stream().findFirst().orElse(null));
    }

    void showDrawers() {
        if (isSearching()) {
            setContent(drawers);
            layOut();
            setVvalue(drawersScrolledTo);
            markCurrent(null);
        }
    }

    boolean isSearching() {
        return results.equals(getContent());
    }

    void scrollTo(Category category) {
        showDrawers();
        scrollTo(heading(category).getLayoutY());
    }

    /** The category whose blocks are at the top of the view. */
    Category categoryAtTop() {
        return Stream.of(Category.values())
                .filter(category -> heading(category).getLayoutY() <= scrolled() + Sizes.ROW)
                .reduce((earlier, later) -> later)
                .filter(category -> getVvalue() > 0)
                .orElse(Category.EVENTS);
    }

    /** The block or button that the keyboard is on. */
    Optional<Node> current() {
        return Optional.ofNullable(current);
    }

    /** Moves the keyboard's mark down (1) or up (-1). With no mark yet, it goes to the first thing in view. */
    void step(int way) {
        List<Node> stops = stops();
        int index = current == null ? -1 : stops.indexOf(current);
        Optional<Node> next = index < 0
                ? stops.stream().filter(stop -> top(stop) >= scrolled()).findFirst()
                : Optional.of(stops.get(Math.max(0, Math.min(stops.size() - 1, index + way))));
        next.ifPresent(stop -> {
            markCurrent(stop);
            bringIntoView(stop);
        });
    }

    void markCurrent(@Nullable Node stop) {
        current().ifPresent(old -> old.pseudoClassStateChanged(CURRENT, false));
        current = stop;
        current().ifPresent(next -> next.pseudoClassStateChanged(CURRENT, true));
    }

    void bringIntoView(Node stop) {
        layOut();
        double bottom = top(stop) + stop.getLayoutBounds().getHeight() + Sizes.ROW;
        scrollTo(Math.min(
                top(stop) - Sizes.ROW,
                Math.max(scrolled(), bottom - getViewportBounds().getHeight())));
    }

    /** The blocks and buttons that are listed, from the top. */
    List<Node> stops() {
        return (isSearching() ? results : drawers)
                .getChildren().stream()
                        .flatMap(node ->
                                node instanceof FlowPane buttons ? buttons.getChildren().stream() : Stream.of(node))
                        .filter(node ->
                                node instanceof OfferView || node instanceof ExampleView || node instanceof Button)
                        .toList();
    }

    /** The pane would otherwise scroll whenever the list of problems under it comes or goes. */
    @Override
    protected void layoutChildren() {
        double scrolled = scrolled();
        boolean resized = getHeight() != heightLaidOut;
        super.layoutChildren();
        heightLaidOut = getHeight();
        if (resized) {
            scrollTo(scrolled);
        }
        paintWhatIsInView();
    }

    private void paintWhatIsInView() {
        VBox listed = isSearching() ? results : drawers;
        listed.layout();
        double top = scrolled();
        for (Node node : listed.getChildren()) {
            if (node instanceof OfferView view
                    && view.getLayoutY() + view.getHeight() >= top - Sizes.ROW
                    && view.getLayoutY() <= top + getHeight()) {
                view.paintOnce();
            }
        }
    }

    private Optional<Node> makingsOf(Category category) {
        List<Making> offered = switch (category) {
            case VARIABLES -> List.of(Making.NUMBER, Making.FLAG, Making.BIG_NUMBER, Making.LIST);
            case DATA -> List.of(Making.TABLE);
            case SCENE -> List.of(Making.SCENE);
            case SUBROUTINES -> List.of(Making.SUBROUTINE, Making.FUNCTION);
            default -> List.of();
        };
        FlowPane buttons = new FlowPane();
        buttons.getStyleClass().add("makings");
        for (Making making : offered) {
            Button button = new Button(making.offer());
            button.setFocusTraversable(false);
            button.setOnAction(event -> naming.make(making, Overlay.areaOf(button), (project, made) -> project));
            buttons.getChildren().add(button);
        }
        return offered.isEmpty() ? Optional.empty() : Optional.of(buttons);
    }

    private OfferView offer(Block block, Category category) {
        if (!block.children().isEmpty() || !Names.in(block, document.project()).isEmpty()) {
            return offer(block);
        }
        return plainOffers.computeIfAbsent(
                new Plain(category, block.type(), block.fields(), studio.theme().get()), plain -> offer(block));
    }

    private OfferView offer(Block block) {
        Project project = document.project();
        Optional<Variable> variable = Offers.standsFor(block, project)
                .filter(Variable.class::isInstance)
                .map(Variable.class::cast);
        OfferView view = new OfferView(
                block, measurer, studio, BLOCK_WIDTH - (variable.isPresent() ? 2 * Sizes.FIELD : 0), host);
        view.setAccessibleText(Reading.own(block, project));
        Tips.install(view.getChildren().get(0), overlay, point -> Optional.of(HelpCard.helpFor(block)));
        variable.ifPresent(named -> {
            view.getChildren()
                    .add(tool(
                            "mdi2p-pencil-outline",
                            Words.of("name.rename", named.name()),
                            () -> naming.rename(named, Overlay.areaOf(view))));
            view.getChildren()
                    .add(tool(
                            Action.DELETE.icon(),
                            Words.of("name.delete", named.name()),
                            () -> naming.delete(named, Overlay.areaOf(view))));
        });
        view.setOnContextMenuRequested(event -> showMenu(view, new Point2D(event.getSceneX(), event.getSceneY())));
        return view;
    }

    void showMenu(OfferView view, Point2D point) {
        Area area = Overlay.areaOf(view);
        List<MenuItem> items = new ArrayList<>();
        items.add(Menus.item(
                Action.BLOCK_HELP.label(),
                Action.BLOCK_HELP.icon(),
                () -> HelpCard.show(overlay, view.block(), document.project(), area)));
        Names.in(view.block(), document.project()).forEach(named -> items.addAll(naming.menuItems(named, area)));
        Menus.show(overlay, items, point.getX(), point.getY(), 0);
    }

    private static Button tool(String icon, String name, Runnable action) {
        return Parts.styled(Parts.flat(name, icon, action), "offer-tool");
    }

    private Label heading(Category category) {
        return Objects.requireNonNull(headings.get(category));
    }

    private double top(Node stop) {
        return getContent().sceneToLocal(stop.localToScene(0, 0)).getY();
    }

    private void layOut() {
        applyCss();
        layout();
    }

    private double scrollable() {
        return Math.max(
                1,
                getContent().getLayoutBounds().getHeight() - getViewportBounds().getHeight());
    }

    private double scrolled() {
        return getVvalue() * scrollable();
    }

    private void scrollTo(double y) {
        setVvalue(Math.max(0, Math.min(1, y / scrollable())));
    }
}
