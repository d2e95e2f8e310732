<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parma-saga">
    <comment>Parma saga</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="org.parma.Parma"/>
    <glob pattern="*.parma"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="Parm"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
