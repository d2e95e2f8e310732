#include "chronicle/chronicle_model.h"

namespace parma::ui {
namespace {

constexpr qsizetype listedAtOnce = 100;

} // namespace

QString entryText(const Entry& entry) {
    QStringList lines{entry.headline};
    for (const Line& line : entry.lines)
        lines << line.text;
    return lines.join('\n');
}

void ChronicleModel::show(const History& history, int fight, const QString& query) {
    QList<Item> items;
    for (int position = 0; position < history.line().size(); ++position)
        if (const Step& step = history.line()[position]; step.fight == fight)
            for (const Entry& entry : step.entries)
                if (query.isEmpty() || entryText(entry).contains(query, Qt::CaseInsensitive))
                    items << Item{entry, position,
                                  items.isEmpty() || items.last().entry.round != entry.round};

    const qsizetype same =
        std::ranges::mismatch(std::as_const(m_items), std::as_const(items)).in1 - m_items.cbegin();
    if (same <= m_hidden || items.size() - m_hidden > 3 * listedAtOnce) {
        beginResetModel();
        m_items = items;
        m_hidden = std::max<qsizetype>(0, items.size() - listedAtOnce);
        endResetModel();
        return;
    }
    if (same < m_items.size()) {
        beginRemoveRows({}, static_cast<int>(same - m_hidden), rowCount() - 1);
        m_items.resize(same);
        endRemoveRows();
    }
    if (same < items.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(items.size() - m_hidden) - 1);
        m_items = items;
        endInsertRows();
    }
}

int ChronicleModel::showEarlier() {
    const int added = static_cast<int>(std::min(m_hidden, listedAtOnce));
    if (added > 0) {
        beginInsertRows({}, 0, added - 1);
        m_hidden -= added;
        endInsertRows();
    }
    return added;
}

int ChronicleModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_items.size() - m_hidden);
}

QVariant ChronicleModel::data(const QModelIndex& index, int role) const {
    return role == Qt::DisplayRole || role == Qt::AccessibleTextRole
               ? entryText(item(index.row()).entry)
               : QVariant();
}

} // namespace parma::ui
