<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parma.Parma</id>
  <name>Parma</name>
  <summary>Run a fight with layered magic resistance</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only AND CC-BY-SA-4.0</project_license>
  <description>
    <p>
      Parma is an unofficial combat tracker for Ars Magica, played with house rules that make magic
      resistance layers of shells. The storyguide drags a spell onto a target, and sees the shells
      hold, fall and rebuild as rings. It also runs weapons, wounds and groups, and can play the
      fifth edition by the book.
    </p>
    <p>Every step is stored at once and can be undone. The players can follow the fight on a second screen or on their phones.</p>
  </description>
  <launchable type="desktop-id">org.parma.Parma.desktop</launchable>
  <provides>
    <binary>parma</binary>
    <binary>parma-cli</binary>
    <mediatype>application/x-parma-saga</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="2.0.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
