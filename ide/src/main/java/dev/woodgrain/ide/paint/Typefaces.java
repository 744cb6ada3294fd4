package dev.woodgrain.ide.paint;

import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.theme.Fonts;
import java.util.HashMap;
import java.util.Map;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** The fonts of blocks, and the ruler that measures text in them. */
public final class Typefaces implements Ruler {
    private static final int MOST_REMEMBERED = 20_000;

    private record Sample(String text, Lettering lettering) {}

    private final Font label = Fonts.semiBold(Lettering.LABEL.size());
    private final Font prose = Fonts.regular(Lettering.PROSE.size());
    private final Font small = Fonts.semiBold(Lettering.SMALL.size());
    private final Map<Sample, Double> widths = new HashMap<>();
    private final Text probe = new Text();

    public Font font(Lettering lettering) {
        return switch (lettering) {
            case LABEL -> label;
            case PROSE -> prose;
            case SMALL -> small;
        };
    }

    @Override
    public double width(String text, Lettering lettering) {
        if (widths.size() > MOST_REMEMBERED) {
            widths.clear();
        }
        return widths.computeIfAbsent(new Sample(text, lettering), sample -> {
            probe.setFont(font(lettering));
            probe.setText(text);
            return probe.getLayoutBounds().getWidth();
        });
    }
}
