#pragma once

#include "play/history.h"

#include <QAbstractListModel>

namespace parma::ui {

/// Its headline, and its arithmetic a line at a time.
QString entryText(const Entry& entry);

/// One fight's chronicle, an item for each entry. Only the latest are listed until earlier ones are
/// asked for, so its length costs nothing.
class ChronicleModel : public QAbstractListModel {
    Q_OBJECT

public:
    struct Item {
        Entry entry;
        int position = 0; ///< of its step in the line
        bool opensRound = false;

        bool operator==(const Item&) const = default;
    };

    using QAbstractListModel::QAbstractListModel;

    /// Only entries that hold `query` are listed. Rows that have not changed stay as they are.
    void show(const History& history, int fight, const QString& query);
    /// Lists more of the past, and returns how many rows that added.
    int showEarlier();

    const Item& item(int row) const { return m_items[m_hidden + row]; }
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    QList<Item> m_items;
    qsizetype m_hidden = 0;
};

} // namespace parma::ui
