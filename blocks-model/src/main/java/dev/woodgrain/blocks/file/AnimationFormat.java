package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import java.util.List;

/** An animation in the file. */
final class AnimationFormat implements AssetFormat<Animation> {
    @Override
    public List<String> keys() {
        return List.of("frames");
    }

    @Override
    public Animation read(Id id, String name, Entry entry) {
        List<Animation.Frame> frames = entry.get("frames").list(AnimationFormat::frame);
        long heights = frames.stream()
                .map(frame -> frame.picture().height())
                .distinct()
                .count();
        entry.get("frames")
                .require(
                        heights == 1 && frames.size() <= Animation.MOST_FRAMES,
                        "should be 1 to " + Animation.MOST_FRAMES + " frames, all of one height");
        return new Animation(id, name, frames);
    }

    @Override
    public void write(Animation animation, ObjectNode json) {
        ArrayNode frames = json.putArray("frames");
        for (Animation.Frame frame : animation.frames()) {
            Pictures.write(frame.picture(), "rows", frames.addObject().put("duration", frame.duration()));
        }
    }

    private static Animation.Frame frame(Entry entry) {
        entry.allowOnly("duration", "rows");
        return new Animation.Frame(
                Pictures.read(entry.get("rows"), Animation.WIDTH, Animation.MOST_ROWS),
                entry.get("duration").number(1, Animation.LONGEST_FRAME));
    }
}
