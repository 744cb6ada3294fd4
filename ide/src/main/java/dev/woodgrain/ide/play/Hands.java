package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import java.util.EnumSet;
import java.util.Set;

/** What the player is doing to the controls. The window's thread moves them, and the emulator's reads them. */
public final class Hands {
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private Controls controls = Controls.AT_REST;
    private Controller controller = Controller.JOYSTICK;

    public synchronized void hold(Control control, boolean isOn) {
        controls = controls.with(control, isOn);
        if (isOn) {
            tapped.add(control);
        }
    }

    public synchronized void turnPaddle(int kilohms) {
        controls = controls.withPaddle(0, kilohms);
    }

    /** Plugs this kind of controller into both ports. */
    public synchronized void pickUp(Controller picked) {
        controller = picked;
    }

    /** A press that is over before the next frame begins still counts for that frame. */
    synchronized Controls takeControls() {
        Controls taken = controls;
        for (Control control : tapped) {
            taken = taken.with(control, true);
        }
        tapped.clear();
        return taken;
    }

    synchronized Controller controller() {
        return controller;
    }
}
