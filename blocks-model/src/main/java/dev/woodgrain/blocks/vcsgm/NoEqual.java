package dev.woodgrain.blocks.vcsgm;

/** Stops a rule: Woodgrain has nothing that does what the block did. The message is a whole sentence. */
final class NoEqual extends RuntimeException {
    private static final long serialVersionUID = 1L;

    NoEqual(String reason) {
        super(reason, null, false, false);
    }
}
