package dev.woodgrain.blocks.speech;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.blocks.type.Complaint;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DictionTest {
    private static final Diction USUAL = Diction.of(Project.EMPTY);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Hello      | HE AX LO OWWW
                    beak       | BE IY EK
                    book       | BO UH OK
                    CUTE       | KO IYUW TT
                    cats       | KE AY TS
                    here       | HE IYRR
                    hero       | HE IH RR OWWW
                    bird       | BO AXRR OD
                    don’t      | DO OWWW NO TT
                    I’m        | OHIY MM
                    café       | KE AX FF EYIY
                    HP         | EYIY CH PE IY
                    zorblax    | ZZ OWRR BE LE AY EK SE
                    """)
    void aWordGetsTheFormsOfItsConsonantsThatSuitItsVowels(String word, String phonemes) {
        assertThat(said(USUAL, word)).isEqualTo(phonemes + " PAUSE30");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    0 13 40 215       | zero thirteen forty two hundred fifteen
                    1,000,001 or 1,2  | one million one or one two
                    007               | zero zero seven
                    1234567890        | one two three four five six seven eight nine zero
                    -3.05             | minus three point zero five
                    WAVE 1-2          | wave one two
                    1st 20TH 1UP      | first twentieth one up
                    #1 = 5% + P2      | number one equals five percent plus p two
                    """)
    void numbersAndSignsAreReadAsWords(String text, String words) {
        assertThat(String.join(" ", Diction.spell(text))).isEqualTo(words);
    }

    @Test
    void aCommaIsAShortPauseAndAFullStopALongerOne() {
        assertThat(said(USUAL, "... e, e?!\r\n\te\ne")).isEqualTo("IY PAUSE200 IY PAUSE700 IY PAUSE30 IY PAUSE30");
    }

    @Test
    void aCorrectionReplacesTheDictionaryAndIsKeptInTheFile(@TempDir Path folder) throws Exception {
        Project project = VoxSettings.USUAL
                .withCorrection("Read", "rr iy ed")
                .withMemory(0x2000, 1)
                .putInto(Project.EMPTY);
        ProjectFiles.write(project, folder.resolve("game.woodgrain"));

        assertThat(ProjectFiles.read(folder.resolve("game.woodgrain"))).isEqualTo(project);
        assertThat(said(Diction.of(project), "READ")).isEqualTo("RR IY ED PAUSE30");
        assertThat(VoxSettings.USUAL.putInto(project)).isEqualTo(Project.EMPTY);
    }

    @Test
    void anyTextBecomesCodesThatHaveNames() {
        Random random = new Random(1);
        String letters = "aaeeiioouybcdfghjklmnpqrstvwxz''  1,.-é€Ж";
        for (int trial = 0; trial < 300; trial++) {
            String text = random.ints(80, 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining());
            assertThat(said(USUAL, text)).as(text).isNotEmpty().doesNotContain("#");
        }
    }

    @Test
    void phonemesAreReadInAnyCaseAndSpacing() {
        assertThat(Phonemes.read(" he,\tEH\u00a0pause1000 Volume $10 #254 d11 M2 slow ")
                        .codes())
                .containsExactly(183, 131, 30, 100, 20, 16, 254, 251, 254, 8);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    HE EH LE OWW | “OWW” is not a sound that the AtariVox knows. | The nearest are OWWW, OW and WW.
                    l            | “l” is not a sound that the AtariVox knows.   | The nearest are LE, LO and IY.
                    PITCH        | “PITCH” needs a number from 0 to 254 after it. | Type one, as in PITCH 10.
                    SPEED 255    | “SPEED” needs a number from 0 to 254 after it. | Type one, as in SPEED 10.
                    IY #255      | “#” needs a number from 0 to 254 after it.     | Type one, as in #10.
                    """)
    void aMistakeIsNamedWithWhatWouldDo(String phrase, String cause, String remedy) {
        assertThat(Phonemes.read(phrase).mistake().orElseThrow().complaint()).isEqualTo(new Complaint(cause, remedy));
    }

    @Test
    void soundsAreTurnedBackIntoTheLongestWordsThatTheyMake() {
        Transcript transcript = new Transcript(USUAL.say("six sixteen lives"));
        List<Integer> codes = new ArrayList<>(List.of(22, 200, 253));
        codes.addAll(Word.codesOf(USUAL.say("sixteen, six lives")));

        assertThat(transcript.of(codes)).isEqualTo("M1 sixteen six lives");
        assertThat(transcript.of(codes.subList(0, codes.size() - 2))).isEqualTo("M1 sixteen six …");
    }

    private static String said(Diction diction, String text) {
        return Phonemes.write(Word.codesOf(diction.say(text)));
    }
}
