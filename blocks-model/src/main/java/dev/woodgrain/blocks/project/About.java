package dev.woodgrain.blocks.project;

import java.math.BigInteger;
import java.util.regex.Pattern;

/**
 * What a game says of itself, beyond its title and its author.
 *
 * @param countsSaves whether the version goes up each time that a changed game is saved
 */
public record About(String version, boolean countsSaves, String website, String email, String description) {
    public static final About NOTHING = new About("", false, "", "", "");

    private static final Pattern LAST_NUMBER = Pattern.compile("(?<!\\d)\\d++(?=\\D*+$)");

    public About withVersion(String changed) {
        return new About(changed, countsSaves, website, email, description);
    }

    public About withCountsSaves(boolean changed) {
        return new About(version, changed, website, email, description);
    }

    public About withWebsite(String changed) {
        return new About(version, countsSaves, changed, email, description);
    }

    public About withEmail(String changed) {
        return new About(version, countsSaves, website, changed, description);
    }

    public About withDescription(String changed) {
        return new About(version, countsSaves, website, email, changed);
    }

    /** The version's last number goes up by one and keeps its leading zeros. A version without a number gets one. */
    public About countedUp() {
        if (!LAST_NUMBER.matcher(version).find()) {
            return withVersion((version + " 1").strip());
        }
        return withVersion(LAST_NUMBER.matcher(version).replaceFirst(number -> {
            String next = new BigInteger(number.group()).add(BigInteger.ONE).toString();
            return "0".repeat(Math.max(0, number.group().length() - next.length())) + next;
        }));
    }
}
