package dev.woodgrain.codegen.basic.kernel;

/** Where {@code playfield:} copies its rows to. With a Superchip the two addresses differ. */
public record PlayfieldMemory(int readAddress, int writeAddress, int rows, int bytesPerRow) {
    public int bytes() {
        return rows * bytesPerRow;
    }
}
