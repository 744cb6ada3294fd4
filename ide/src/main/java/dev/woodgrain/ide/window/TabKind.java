package dev.woodgrain.ide.window;

import dev.woodgrain.ide.asset.AssetTab;
import dev.woodgrain.ide.code.CodeTab;
import dev.woodgrain.ide.data.Tables;
import dev.woodgrain.ide.music.Songs;
import dev.woodgrain.ide.options.OptionsTab;
import dev.woodgrain.ide.playfield.Playfields;
import dev.woodgrain.ide.scene.Scenes;
import dev.woodgrain.ide.screens.ScreenTabs;
import dev.woodgrain.ide.sound.Sounds;
import dev.woodgrain.ide.sprites.Animations;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.Locale;
import java.util.function.Function;

/** The window's tabs, from left to right, each with its icon. Its name is in the bundle, under {@code tab}. */
enum TabKind {
    ACTIONS("mdi2p-puzzle", ActionsTab::new),
    SPRITES("mdi2s-space-invaders", place -> new AssetTab<>(place, new Animations())),
    PLAYFIELD("mdi2w-wall", place -> new AssetTab<>(place, new Playfields())),
    TITLE("mdi2i-image-text", ScreenTabs::title),
    SCENE("mdi2m-movie-open", place -> new AssetTab<>(place, new Scenes())),
    SCORE("mdi2t-trophy", ScreenTabs::score),
    DATA("mdi2t-table", place -> new AssetTab<>(place, new Tables())),
    TEXT("mdi2f-format-text", ScreenTabs::text),
    SOUND("mdi2v-volume-high", place -> new AssetTab<>(place, new Sounds())),
    MUSIC("mdi2m-music", place -> new AssetTab<>(place, new Songs())),
    CODE("mdi2c-code-braces", CodeTab::new),
    OPTIONS("mdi2t-tune", OptionsTab::new);

    private final String icon;

    @SuppressWarnings("ImmutableEnumChecker") // A constructor.
    private final Function<TabPlace, Tab> maker;

    TabKind(String icon, Function<TabPlace, Tab> maker) {
        this.icon = icon;
        this.maker = maker;
    }

    String label() {
        return Words.naming("tab", this);
    }

    String icon() {
        return icon;
    }

    /** The id of its button, such as {@code code-tab}. */
    String id() {
        return name().toLowerCase(Locale.ROOT) + "-tab";
    }

    Tab make(TabPlace place) {
        return maker.apply(place);
    }
}
