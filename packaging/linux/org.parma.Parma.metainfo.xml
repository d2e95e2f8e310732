<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parma.Parma</id>
  <name>Parma</name>
  <summary>Run a fight with layered magic resistance</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Parma is an unofficial combat tracker for Ars Magica, played with house rules that make magic
      resistance layers of shells. The storyguide drags a spell onto a target, and sees the shells
      hold, fall and rebuild as rings.
    </p>
    <p>Every step is stored at once and can be undone. A second window shows the players what they may know.</p>
  </description>
  <launchable type="desktop-id">org.parma.Parma.desktop</launchable>
  <provides>
    <binary>parma</binary>
    <binary>parma-cli</binary>
    <mediatype>application/x-parma-saga</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
