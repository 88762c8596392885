string class_id
float64 score
