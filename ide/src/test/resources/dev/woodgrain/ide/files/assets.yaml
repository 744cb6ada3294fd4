app-version: 0.51.38
player-animations:
  animations:
    - {id: 7, name: box, frames: [{id: 1, duration: 4, pixels: "XXXXXXXX\nX......X\nXXXXXXXX"}]}
    - id: 2
      name: walk
      frames:
        - {id: 1, duration: 4, pixels: "XX......\nXX......", rowColors: [30, 70]}
        - {id: 2, duration: 6, pixels: "......XX"}
backgrounds:
  backgrounds:
    - {id: 5, name: floor, pixels: "................................\nXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXXX"}
    - {id: 1, name: corner, pixels: "XX..............................", rowColors: [198]}
title-screen:
  screens:
    - id: 3
      name: front
      backgroundColor: 130
      cards:
        - {id: 1, type: space, lines: 20}
        - id: 4
          type: 48x2
          color: 70
          singleColor: true
          scrollWindow: 1
          pf2: 255
          background: 34
          frames: [{id: 1, duration: 8, pixels: "XXXX\n..XX"}, {id: 2, duration: 8, pixels: "X..X\nXX.."}]
        - {id: 5, type: player, player0Animation: 1, player0Color: 40}
        - {id: 6, type: score}
data-tables:
  dataTables:
    - {id: 1, name: steps, values: [4, 5, 1], columns: 3, valueFormats: [hex, background, player0], valueNotes: [first]}
    - id: 2
      name: arena
      scene: true
      values: [1, 5, 2, 0, 0, 0, 0, 0, 1, 40, 50, 70, 5, 1, 30, 0, 12, 90, 30, 0, 2, 255, 36, 3]
    - {id: 4, name: 'on', values: [9]}
text-strings:
  textStrings:
    - {id: 6, name: bye, text: GOOD BYE, justify: right}
    - {id: 2, name: hi, text: "HELLO\nTHERE", justify: center, wrapToLine2: true, speech: HE EH LE OWWW}
  voices: [{id: 1, name: deep, volume: 90, speed: 100, pitch: 40, bend: 2}]
sound-effects:
  soundEffects:
    - {id: 3, name: beep, audc: '12', audf: 9, audv: 7, duration: 4, isInstrument: false}
    - {id: 4, name: lead, audc: '4', audf: 16, audv: 8, duration: 30, isInstrument: true}
songs:
  noteLengthUnitsMigrated: true
  songs:
    - id: 2
      name: tune
      tempo: 225
      patterns:
        - id: 8
          useOwnTempo: false
          stepCount: 2
          tracks:
            - soundEffectId: 4
              channel: 1
              notes: [{step: 32, length: 32, midi: 72, audf: 29}, {step: 0, length: 32, midi: hit, audf: null}]
      sequence: [{id: 1, patternId: 8, count: 2}]
    - {id: 3, name: quiet}
