package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.easel.Sketches;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** The messages of the Text tab. */
final class Messages implements AssetKind<Message> {
    static List<Block> showing(Message message, Project project) {
        return Samples.reading(
                TextBlocks.MESSAGE.pointedAt(message, TextBlocks.SHOW.create(project)),
                message.rows(TextStyle.of(project).widest()).size(),
                project);
    }

    @Override
    public Class<Message> type() {
        return Message.class;
    }

    @Override
    public String word() {
        return "text";
    }

    @Override
    public Message create(Id id, String name, Project project) {
        return Message.of(name, Words.of("text.first")).as(id, name);
    }

    @Override
    public Region editor(Editing<Message> editing) {
        return new MessageEditor(editing);
    }

    @Override
    public String summary(Message message) {
        return Words.of("text.summary", message.text().length());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(1);
    }

    /** The next message would take its number. */
    @Override
    public Optional<Message> standIn(Message message) {
        return Optional.of(message.withText(""));
    }

    @Override
    public Node thumbnail(Message message, Project project, double width, double height) {
        return Sketches.of(Drawing.of(message.thumbnail().orElseThrow()), Medium.of(1, Medium.CLOCK), width, height);
    }

    @Override
    public List<Block> trial(Message message, Project project) {
        return showing(message, project);
    }
}
