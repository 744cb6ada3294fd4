package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import java.util.List;

/** A message in the file. */
final class MessageFormat implements AssetFormat<Message> {
    @Override
    public List<String> keys() {
        return List.of("text", "alignment", "multiline", "spokenAs");
    }

    @Override
    public Message read(Id id, String name, Entry entry) {
        String text = entry.get("text").textOrNothing();
        entry.get("text")
                .require(text.length() <= Message.LONGEST, "should have at most " + Message.LONGEST + " characters");
        return new Message(
                id,
                name,
                text,
                entry.get("alignment").choiceOr(Message.Alignment.CENTRE),
                entry.get("multiline").isTrue(),
                entry.get("spokenAs").textOrNothing());
    }

    @Override
    public void write(Message message, ObjectNode json) {
        json.put("text", message.text());
        new Unusual(json)
                .choice("alignment", message.alignment(), Message.Alignment.CENTRE)
                .mark("multiline", message.multiline())
                .text("spokenAs", message.spokenAs());
    }
}
