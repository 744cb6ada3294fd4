package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.VoxSettings;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A kind of asset: the word that the file has for it, and its format. */
record AssetKind<A extends Asset>(String word, Class<A> type, AssetFormat<A> format) {
    private static final List<AssetKind<?>> ALL = List.of(
            new AssetKind<>("animation", Animation.class, new AnimationFormat()),
            new AssetKind<>("playfield", Playfield.class, new PlayfieldFormat()),
            new AssetKind<>("table", DataTable.class, new DataTableFormat()),
            new AssetKind<>("scene", Scene.class, new SceneFormat()),
            new AssetKind<>("title_page", TitlePage.class, new TitlePageFormat()),
            new AssetKind<>("title_picture", TitlePicture.class, new TitlePictureFormat()),
            new AssetKind<>("message", Message.class, new MessageFormat()),
            new AssetKind<>("text_style", TextStyle.class, new TextStyleFormat()),
            new AssetKind<>("score_style", ScoreStyle.class, new ScoreStyleFormat()),
            new AssetKind<>("sound", Sound.class, new SoundFormat()),
            new AssetKind<>("song", Song.class, new SongFormat()),
            new AssetKind<>("atarivox", VoxSettings.class, new VoxSettingsFormat()));

    static AssetKind<?> named(Entry word) {
        return ALL.stream()
                .filter(kind -> kind.word.equalsIgnoreCase(word.text()))
                .findFirst()
                .orElseThrow(() -> word.fault(
                        "should be one of: " + ALL.stream().map(AssetKind::word).collect(Collectors.joining(", "))));
    }

    static AssetKind<?> of(Asset asset) {
        return ALL.stream()
                .filter(kind -> kind.type.isInstance(asset))
                .findFirst()
                .orElseThrow();
    }

    A read(Id id, Entry entry) {
        entry.allowOnly(Stream.concat(Stream.of("id", "name", "kind"), format.keys().stream())
                .toArray(String[]::new));
        return format.read(id, entry.get("name").text(), entry);
    }

    void write(Asset asset, ObjectNode json) {
        format.write(type.cast(asset), json);
    }
}
