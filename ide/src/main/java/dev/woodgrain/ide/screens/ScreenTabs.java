package dev.woodgrain.ide.screens;

import dev.woodgrain.ide.asset.AssetTab;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.List;

/** Makes this package's tabs. */
public final class ScreenTabs {
    private ScreenTabs() {}

    public static Tab title(TabPlace place) {
        return new Sections(
                place,
                "title.section",
                List.of(
                        inner -> new AssetTab<>(inner, new TitlePages()),
                        inner -> new AssetTab<>(inner, new TitlePictures())));
    }

    public static Tab score(TabPlace place) {
        return new ScoreTab(place);
    }

    public static Tab text(TabPlace place) {
        return new Sections(
                place, "text.section", List.of(inner -> new AssetTab<>(inner, new Messages()), TextStyleTab::new));
    }
}
