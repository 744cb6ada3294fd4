package dev.woodgrain.ide.pixel;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A {@code .spr} file: batari Basic's {@code player0:} blocks, top row first, each perhaps followed by its colours. */
final class SpriteFile {
    private static final int MOST_ROWS = 256;
    private static final int MOST_FRAMES = 255;
    private static final Pattern PICTURE = Pattern.compile("player[0-9-]+ *:");
    private static final Pattern COLOURS = Pattern.compile("player[0-9-]+color *:");
    private static final Pattern ROW = Pattern.compile("%[01]{8}");
    private static final Pattern COLOUR = Pattern.compile("\\$\\p{XDigit}{2}");

    /** One block of rows, and the colours that go with it. */
    private record Block(List<String> rows, List<Integer> colours) {}

    private SpriteFile() {}

    /** Never none, and all of one size. */
    static List<Drawing> read(Path file) throws FileFault {
        List<Block> blocks = new ArrayList<>();
        Block block = new Block(new ArrayList<>(), new ArrayList<>());
        Iterator<String> lines = new String(GameFiles.readBytes(file), UTF_8)
                .replace("\uFEFF", "")
                .lines()
                .iterator();
        for (int number = 1; lines.hasNext(); number++) {
            String line = lines.next().split(";", -1)[0].strip().toLowerCase(Locale.ROOT);
            if (ROW.matcher(line).matches()) {
                if (block.rows().isEmpty()) {
                    blocks.add(block);
                }
                block.rows().add(line.substring(1).replace('0', Picture.OFF).replace('1', Picture.ON));
            } else if (COLOUR.matcher(line).matches()) {
                block.colours().add(HexFormat.fromHexDigits(line.substring(1)));
            } else if (PICTURE.matcher(line).matches()) {
                block = new Block(new ArrayList<>(), new ArrayList<>());
            } else if (!line.isEmpty()
                    && !line.equals("end")
                    && !line.startsWith("rem")
                    && !COLOURS.matcher(line).matches()) {
                throw new FileFault(file, Words.of("import.bad-line", number));
            }
            if (Math.max(block.rows().size(), block.colours().size()) > MOST_ROWS || blocks.size() > MOST_FRAMES) {
                throw new FileFault(file, Words.of("import.too-long", MOST_FRAMES, MOST_ROWS));
            }
        }
        if (blocks.isEmpty()) {
            throw new FileFault(file, Words.of("import.no-rows"));
        }
        return alike(blocks.stream().map(SpriteFile::drawingOf).toList());
    }

    /** Rows without a colour of their own go on in the last one. */
    private static Drawing drawingOf(Block block) {
        List<Integer> colours = block.colours();
        return Drawing.of(
                new Picture(block.rows()),
                IntStream.range(0, colours.isEmpty() ? 0 : block.rows().size())
                        .mapToObj(row -> colours.get(Math.min(row, colours.size() - 1)))
                        .toList());
    }

    /** Pictures for DPC+ have each row twice, since there a row is one scanline and not two. */
    private static List<Drawing> alike(List<Drawing> frames) {
        int height = frames.stream().mapToInt(Drawing::height).max().orElseThrow();
        List<Drawing> padded = frames.stream()
                .map(frame -> frame.cropped(frame.width(), height))
                .toList();
        List<Drawing> halved = padded.stream()
                .map(frame -> frame.scaled(frame.width(), (height + 1) / 2))
                .toList();
        boolean isDoubled = height % 2 == 0
                && halved.stream()
                        .map(frame -> frame.scaled(frame.width(), height).picture())
                        .toList()
                        .equals(padded.stream().map(Drawing::picture).toList());
        return isDoubled ? halved : padded;
    }
}
