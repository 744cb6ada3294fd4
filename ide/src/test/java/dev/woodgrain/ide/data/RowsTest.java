package dev.woodgrain.ide.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RowsTest {
    private static final DataTable BLANK = DataTable.blank(new Id("t"), "table");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,2,255\n16,5,0",
                "\uFEFF1,2,255\r\n16,5,0\r\n",
                "1\t2\t255\r16\t5\t0",
                "1;2,00;-1;\n\n;;;\n$10;%101;0",
                "\"1\",\"2\",\"0xFF\"\n 16 , 00000101 , 0.0",
                "sep=;\nLevel 1, easy;;\nspeed;size;colour\n1;2;255\n16;5;0",
                ",1,2,255\n,16,5,0",
                " data speeds\n 1,\t2,\t255\n 16,\t5,\t0\nend",
                "my numbers 2\n1 2  255\n16 5 0"
            })
    void numbersReadTheSameHoweverTheyWereSaved(String text) {
        Rows rows = Rows.read(text);
        DataTable table = rows.pastedInto(rows.emptied(BLANK), 0, Project.EMPTY);

        assertThat(rows.faults()).isEmpty();
        assertThat(table.items()).extracting(Item::value).containsExactly(1, 2, 255, 16, 5, 0);
        assertThat(table.columns()).isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1,2/3,256       | Row 2, column B: “256”
            1;2,5           | Row 1, column B: “2,5”
            1;1.000         | Row 1, column B: “1.000”
            x,y//1,,3       | Row 3, column B is empty
            1O/2            | Row 1, column A: “1O”
            FF/2            | Row 1, column A: “FF”
            1/two/3         | Row 2, column A: “two”
            only words      | no numbers
            """)
    void aBadCellIsNamed(String lines, String fault) {
        assertThat(Rows.read(lines.replace('/', '\n')).faults())
                .singleElement()
                .asString()
                .contains(fault);
    }

    @Test
    void aColumnLandsInAColumnAndItemsKeepTheirNotesAndColours() {
        Item sky = Item.of(0, Format.COLOUR).withNote("sky");

        DataTable table = Rows.read("7\n8\n$09").pastedInto(BLANK.withItem(1, sky), 1, Project.EMPTY);

        assertThat(table.items()).extracting(Item::value).containsExactly(0, 7, 0, 0, 0, 8, 0, 0, 0, 9);
        assertThat(table.items().get(1)).isEqualTo(Item.of(7, Format.COLOUR).withNote("sky"));
    }

    @Test
    void headingsBecomeNotesAndAnExportReadsBack() {
        Rows rows = Rows.read("speed,mask\n3,%00001111\n$1F");
        DataTable table = rows.pastedInto(rows.emptied(BLANK), 0, Project.EMPTY);

        assertThat(table.items()).extracting(Item::note).containsExactly("speed", "mask", "");
        assertThat(Rows.write(table, Project.EMPTY)).isEqualTo("3,%00001111\r\n$1F\r\n");
    }

    @Test
    void moreThanATableHoldsIsRefused() {
        assertThat(Rows.read("1,".repeat(256)).faultsAt(BLANK, 0)).isEmpty();
        assertThat(Rows.read("1,".repeat(256)).faultsAt(BLANK, 1))
                .singleElement()
                .asString()
                .contains("257 items");
    }
}
