#include "window/storage_bar.h"

#include "theme/theme.h"
#include "theme/words.h"
#include "widgets/controls.h"

namespace parma::ui {

StorageBar::StorageBar(Desk& desk, Autosave& autosave)
    : m_autosave(autosave), m_text(wrapped(strongLabel())),
      m_takeOver(primary(
          button(tr("Take it over"), [&autosave] { autosave.check(SagaLock::Holder::Oust); }))),
      m_saveElsewhere(
          button(tr("Save elsewhere…"), [&desk] { emit desk.requested(Request::SaveAs); })),
      m_dismiss(button(tr("Understood"), [&autosave] { autosave.dismissNews(); })) {
    setLayout(row({Grow{m_text}, m_takeOver, m_saveElsewhere, m_dismiss}));
    layout()->setContentsMargins(px(12), px(6), px(10), px(6));
    connect(&autosave, &Autosave::changed, this, &StorageBar::refresh);
    hide();
    QMetaObject::invokeMethod(this, &StorageBar::refresh, Qt::QueuedConnection);
}

void StorageBar::refresh() {
    using Kind = Autosave::Report::Kind;
    const Autosave::Report report = m_autosave.report();
    if (report.text == m_text->text())
        return;
    m_text->setText(report.text);
    m_takeOver->setVisible(report.kind == Kind::Locked);
    m_saveElsewhere->setVisible(report.kind != Kind::News);
    m_dismiss->setVisible(report.kind == Kind::News);
    setBackground(this, blend(theme().panel,
                              report.kind == Kind::News ? theme().aegis : theme().warning, 0.25));
    setVisible(!report.text.isEmpty());
    announce(m_text, report.text);
}

} // namespace parma::ui
