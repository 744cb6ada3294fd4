package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.VoxSettings;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** All that a project has besides its blocks. */
final class Stock {
    static final int MOST_CARDS = 256;

    private static final int USUAL_BLINK = 16;

    private final Yaml file;
    private final Set<String> remarks = new LinkedHashSet<>();
    private final Options options;
    private final Animations animations;
    private final Shelf<Playfield> playfields = new Shelf<>("playfield");
    private final Shelf<Sound> sounds = new Shelf<>("sound");
    private final Shelf<Song> songs = new Shelf<>("song");
    private final Shelf<Message> messages = new Shelf<>("message");
    private final Shelf<DataTable> tables = new Shelf<>("table");
    private final Shelf<Scene> scenes = new Shelf<>("scene");
    private final Titles titles;
    private final List<SceneRules.Trigger> triggers;
    private final boolean hasDriftingScene;

    Stock(Yaml file) {
        this.file = file;
        options = Configuration.read(configuration(), remarks::add);
        animations = new Animations(file, options, remarks::add);
        new Playfields(configuration(), options, remarks::add).read(cards("backgrounds", "backgrounds"), playfields);
        new Music(file, options, remarks::add).read(sounds, songs);
        Lettering.readMessages(cards("text-strings", "textStrings"), messages, remarks::add);
        Lettering.remarkOnLineColours(configuration(), remarks::add);
        titles = new Titles(file.get("title-screen"), animations, remarks::add);
        Tables reader = new Tables(project(), animations, remarks::add);
        List<Yaml> all = cards("data-tables", "dataTables");
        tables.addAll(
                all.stream().filter(card -> !card.isOn("scene")).toList(),
                (id, card) -> reader.table(
                        id,
                        card,
                        Map.of(
                                DataTable.Format.PLAYFIELD,
                                playfields,
                                DataTable.Format.SOUND,
                                sounds,
                                DataTable.Format.SONG,
                                songs)));
        scenes.addAll(sceneCards(), (id, card) -> reader.scene(id, card, playfields));
        triggers = sceneCards().stream()
                .flatMap(card -> SceneRules.triggersOf(card).stream())
                .toList();
        hasDriftingScene = sceneCards().stream().anyMatch(SceneRules::drifts);
    }

    /** With the options and the assets, and no blocks. */
    Project project() {
        List<Shelf<?>> shelves = List.of(playfields, scenes, tables, sounds, songs, messages);
        List<Asset> assets = new ArrayList<>(animations.all());
        shelves.forEach(shelf -> assets.addAll(shelf.all()));
        shelves.forEach(shelf -> shelf.addedTable().forEach(assets::add));
        assets.addAll(titles.all());
        Project project = Project.EMPTY.withOptions(options).withAssets(assets);
        project = Lettering.scoreStyle(file, options)
                .putInto(Lettering.textStyle(file).putInto(project));
        return VoxSettings.USUAL
                .withMemory(voxFile() * VoxRules.FILE_BYTES, VoxSettings.MOST_PAGES)
                .putInto(project);
    }

    /** Whether it was saved before both players drew from one list of animations. Such a game starts differently. */
    boolean isOld() {
        return Animations.areOld(file);
    }

    /** How many more rows of a sprite the kernel draws than its height said. */
    int extraRow() {
        return options.isDpcPlus() ? 0 : 1;
    }

    /** The rows that a playfield was said to have, of which the last may be out of sight. */
    int resolution() {
        return Configuration.resolution(configuration());
    }

    /** How long blinking text was on, and then off. */
    int blinkFrames() {
        Yaml speed = configuration().get("textScrollCursorBlinkSpeed");
        return speed.isNumber() ? speed.number(0, 1, Yaml.LAST_BYTE) : USUAL_BLINK;
    }

    String scoreLayout() {
        return configuration().get("scoreLayout").word();
    }

    /** The cards of the scenes, which also hold their triggers. */
    List<Yaml> sceneCards() {
        return cards("data-tables", "dataTables").stream()
                .filter(card -> card.isOn("scene"))
                .toList();
    }

    int voxFile() {
        return configuration().get("avoxFileStart").number(VoxRules.USUAL_FILE, 1, VoxRules.LAST_FILE);
    }

    List<Yaml> voices() {
        return cards("text-strings", "voices");
    }

    List<String> remarks() {
        return List.copyOf(remarks);
    }

    Options options() {
        return options;
    }

    Animations animations() {
        return animations;
    }

    Shelf<Playfield> playfields() {
        return playfields;
    }

    Shelf<Sound> sounds() {
        return sounds;
    }

    Shelf<Song> songs() {
        return songs;
    }

    Shelf<Message> messages() {
        return messages;
    }

    Shelf<DataTable> tables() {
        return tables;
    }

    Shelf<Scene> scenes() {
        return scenes;
    }

    List<SceneRules.Trigger> triggers() {
        return triggers;
    }

    boolean hasDriftingScene() {
        return hasDriftingScene;
    }

    Titles titles() {
        return titles;
    }

    private Yaml configuration() {
        return file.get("configuration");
    }

    private List<Yaml> cards(String tab, String list) {
        return file.get(tab).get(list).list(MOST_CARDS);
    }
}
