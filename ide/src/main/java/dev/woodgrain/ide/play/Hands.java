package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Port;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** What the player is doing to the controls. The window's thread moves them, and the emulator's reads them. */
public final class Hands {
    private final Set<Control> tapped = EnumSet.noneOf(Control.class);
    private Controls controls = Controls.AT_REST;
    private final Map<Port, Controller> controllers = new EnumMap<>(Port.class);

    public synchronized void hold(Control control, boolean isOn) {
        controls = controls.with(control, isOn);
        if (isOn) {
            tapped.add(control);
        }
    }

    public synchronized void turnPaddle(int paddle, int kilohms) {
        controls = controls.withPaddle(paddle, kilohms);
    }

    public synchronized void plug(Port port, Controller picked) {
        controllers.put(port, picked);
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

    synchronized Controller controller(Port port) {
        return controllers.getOrDefault(port, Controller.JOYSTICK);
    }
}
