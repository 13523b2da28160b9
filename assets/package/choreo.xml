<?xml version="1.0" encoding="UTF-8"?>
<!-- The kinds of file that choreo reads. choreo.desktop lists those that the window opens. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-choreo-realm">
    <comment>Midnight realm</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.realm"/>
  </mime-type>
  <mime-type type="text/x-choreo-campaign">
    <comment>Midnight campaign</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.campaign"/>
  </mime-type>
  <mime-type type="text/x-choreo-tactic">
    <comment>Pitch tactic</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.tactic"/>
  </mime-type>
  <mime-type type="text/x-choreo-match">
    <comment>Pitch match</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.match"/>
  </mime-type>
  <mime-type type="text/x-choreo-level">
    <comment>Platformer level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.level"/>
  </mime-type>
  <mime-type type="text/x-choreo-orders">
    <comment>Platformer orders</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.orders"/>
  </mime-type>
  <mime-type type="text/x-choreo-vocabulary">
    <comment>Platformer vocabulary</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.vocabulary"/>
  </mime-type>
  <mime-type type="text/x-choreo-lesson">
    <comment>choreo lesson</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.lesson"/>
  </mime-type>

  <!-- Other programs' files. -->
  <mime-type type="application/x-swos-tactic">
    <comment>Sensible World of Soccer tactic</comment>
    <glob pattern="*.tac"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmj">
    <comment>Tiled JSON map</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.tmj"/>
  </mime-type>
  <mime-type type="application/x-ldtk">
    <comment>LDtk project</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtk"/>
  </mime-type>
  <mime-type type="application/x-ldtk-level">
    <comment>LDtk level</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.ldtkl"/>
  </mime-type>
  <!-- Many kinds of file end in .map, so this one goes by its first line. -->
  <mime-type type="text/x-moving-ai-map">
    <comment>Moving AI map</comment>
    <sub-class-of type="text/plain"/>
    <magic>
      <match type="string" offset="0" value="type octile"/>
    </magic>
  </mime-type>
</mime-info>
