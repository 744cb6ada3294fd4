package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import java.util.List;

/** An animation in the file. */
final class AnimationFormat implements AssetFormat<Animation> {
    @Override
    public List<String> keys() {
        return List.of("width", "stretch", "frames");
    }

    @Override
    public Animation read(Id id, String name, Entry entry) {
        int width = entry.get("width").numberOr(Animation.WIDTH, Animation.WIDTH, Animation.WIDE);
        entry.get("width").require(width % Animation.WIDTH == 0, "should be 8 or 16");
        List<Animation.Frame> frames = entry.get("frames").list(frame -> frame(frame, width));
        boolean oneHeight = Pictures.areOfOneHeight(frames.stream().map(Animation.Frame::picture));
        entry.get("frames")
                .require(
                        oneHeight && frames.size() <= Animation.MOST_FRAMES,
                        "should be 1 to " + Animation.MOST_FRAMES + " frames, all of one height");
        return new Animation(id, name, frames, entry.get("stretch").choiceOr(Animation.Stretch.NONE));
    }

    @Override
    public void write(Animation animation, ObjectNode json) {
        new Unusual(json)
                .number("width", animation.width(), Animation.WIDTH)
                .choice("stretch", animation.stretch(), Animation.Stretch.NONE);
        ArrayNode frames = json.putArray("frames");
        for (Animation.Frame frame : animation.frames()) {
            ObjectNode frameJson = frames.addObject().put("duration", frame.duration());
            Pictures.write(frame.picture(), "rows", frameJson);
            Pictures.writeColours(frame.colours(), "colours", frameJson);
        }
    }

    private static Animation.Frame frame(Entry entry, int width) {
        entry.allowOnly("duration", "rows", "colours");
        Picture picture = Pictures.read(entry.get("rows"), width, Animation.MOST_ROWS);
        return new Animation.Frame(
                picture,
                entry.get("duration").number(1, Animation.LONGEST_FRAME),
                Pictures.readColours(entry.get("colours"), picture.height()));
    }
}
