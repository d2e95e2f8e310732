#pragma once

#include "exports/chronicle_export.h"
#include "window/autosave.h"

namespace parma::ui {

/// Asks for files, and reads or writes them. No dialog here runs a nested event loop.
class Files : public QObject {
    Q_OBJECT
public:
    enum class Format { Markdown, Pdf };

    Files(Desk& desk, Autosave& autosave, QWidget* window);

    using Use = std::function<void(const QString& path)>;
    void askForFile(const QString& title, const QString& filter, const Use& use);
    void askToOpen();
    void askToSave();
    void askToImport();
    void paste();
    /// Opens a saga, and previews anything else as an import.
    void take(const QString& path);
    void importText(const QString& text, const QString& source);

    void exportChronicle(Audience audience, Format format);
    void exportFight();
    void exportSpells(const QString& name, const QList<Spell>& spells);
    void exportCharacter(const Combatant& combatant);

private:
    /// The name that she gives will end as `fileName` does.
    void askForName(const QString& title, const QString& fileName, const Use& use);
    void exportAs(const QString& name, const QString& suffix,
                  const std::function<QByteArray()>& contents);
    void importFile(const QString& path);
    QString fightName() const;

    Desk& m_desk;
    Autosave& m_autosave;
    QWidget* m_window;
};

} // namespace parma::ui
