package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.TitlePicture.Box;
import dev.woodgrain.blocks.project.TitlePicture.Frame;
import dev.woodgrain.blocks.project.TitlePicture.Size;
import java.util.List;

/** A title picture in the file. */
final class TitlePictureFormat implements AssetFormat<TitlePicture> {
    @Override
    public List<String> keys() {
        return List.of("size", "colour", "playsOnce", "window", "firstRow", "box", "boxColour", "frames");
    }

    @Override
    public TitlePicture read(Id id, String name, Entry entry) {
        Size size = entry.get("size").choice(Size.class);
        List<Frame> frames = entry.get("frames").list(frame -> frame(frame, size));
        boolean oneHeight = Pictures.areOfOneHeight(frames.stream().map(Frame::picture));
        entry.get("frames")
                .require(
                        oneHeight && TitlePicture.of(name, size, frames).fits(),
                        "should be frames of one height, with 1 to " + TitlePicture.MOST_ROWS
                                + " rows in all that differ");
        return new TitlePicture(
                id,
                name,
                size,
                frames,
                Pictures.readColour(entry.get("colour"), TitlePicture.USUAL_COLOUR),
                entry.get("playsOnce").isTrue(),
                new TitlePicture.Window(
                        entry.get("window").numberOr(0, 0, TitlePicture.MOST_ROWS),
                        entry.get("firstRow").numberOr(0, 0, TitlePicture.MOST_ROWS)),
                new Box(
                        entry.get("box").choiceOr(Box.NONE.extent()),
                        Pictures.readColour(entry.get("boxColour"), Box.NONE.colour())));
    }

    @Override
    public void write(TitlePicture picture, ObjectNode json) {
        new Unusual(json.put("size", Entry.wordFor(picture.size())))
                .number("colour", picture.colour(), TitlePicture.USUAL_COLOUR)
                .mark("playsOnce", picture.playsOnce())
                .number("window", picture.window().rows(), 0)
                .number("firstRow", picture.window().firstRow(), 0)
                .choice("box", picture.box().extent(), Box.NONE.extent())
                .number("boxColour", picture.box().colour(), Box.NONE.colour());
        ArrayNode frames = json.putArray("frames");
        for (Frame frame : picture.frames()) {
            ObjectNode frameJson = frames.addObject().put("duration", frame.duration());
            Pictures.write(frame.picture(), "rows", frameJson);
            Pictures.writeColours(frame.colours(), "colours", frameJson);
        }
    }

    private static Frame frame(Entry entry, Size size) {
        entry.allowOnly("duration", "rows", "colours");
        Picture picture = Pictures.read(entry.get("rows"), size.width(), TitlePicture.MOST_ROWS);
        return new Frame(
                picture,
                Pictures.readColours(entry.get("colours"), picture.height()),
                entry.get("duration").number(1, TitlePicture.LONGEST_FRAME));
    }
}
